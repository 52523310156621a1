<!-- @component A large dialog: what the author will get on the left, and what decides it on the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    label: string;
    /** In rem. */
    sideWidth?: number;
    onclose: () => void;
    preview: Snippet;
    /** Stands beside the buttons. */
    summary: Snippet;
    actions: Snippet;
    children: Snippet;
  }

  const { label, sideWidth = 18, onclose, preview, summary, actions, children }: Props = $props();
</script>

<Dialog {label} holdsWork {onclose}>
  <div class="layout" style:--side="{sideWidth}rem">
    <div class="preview">{@render preview()}</div>
    <div class="side">{@render children()}</div>
    <div class="summary muted" role="status">{@render summary()}</div>
    <div class="buttons">
      <button class="button" onclick={onclose}>Cancel</button>
      {@render actions()}
    </div>
  </div>
</Dialog>

<style>
  .layout {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) auto var(--side);
    gap: 0.8rem 0.5rem;
    width: calc(var(--screen-width) - 7rem);
    height: calc(var(--screen-height) - 8rem);
  }

  .preview {
    position: relative;
    grid-column: 1 / 3;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.45rem;
    background: #120d09;
  }

  .side {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.6rem;
    padding: 0.25rem 0.3rem 0.25rem 0.6rem;
    overflow-y: auto;
  }

  .summary {
    align-self: center;
  }

  .buttons {
    display: flex;
    grid-column: 2 / 4;
    align-items: end;
    justify-content: end;
    gap: 0.5rem;
  }
</style>
