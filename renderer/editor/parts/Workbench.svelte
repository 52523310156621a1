<!-- @component The layout of a section: lists and tools on the left, the work in the middle, an inspector on the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    left?: Snippet;
    children: Snippet;
    inspector?: Snippet;
    /** In rem. */
    leftWidth?: number;
    inspectorWidth?: number;
  }

  const { left, children, inspector, leftWidth = 13, inspectorWidth = 22 }: Props = $props();
</script>

<div class="workbench" data-panels>
  {#if left}<div class="side left" style:width="{leftWidth}rem">{@render left()}</div>{/if}
  <div class="work">{@render children()}</div>
  {#if inspector}
    <aside class="side inspector" aria-label="Inspector" style:width="{inspectorWidth}rem">
      {@render inspector()}
    </aside>
  {/if}
</div>

<style>
  .workbench {
    display: flex;
    min-width: 0;
    min-height: 0;
  }

  .side {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.7rem;
    padding: 0.7rem;
    overflow-y: auto;
    background: #211811;
  }

  .left {
    padding-inline: 0.5rem;
    border-right: 1px solid var(--line);
  }

  .inspector {
    border-left: 1px solid var(--line);
  }

  .work {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
  }
</style>
