<!-- @component A modal dialog, open for as long as it is mounted. Escape and a click beside it ask to close it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Without a panel and a heading, for content that has its own look. */
    bare?: boolean;
    /** It holds work, which a stray click beside it must not throw away. */
    holdsWork?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { label, bare = false, holdsWork = false, onclose, children }: Props = $props();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-first-focus]')?.focus();
    return () => opener instanceof HTMLElement && opener.focus();
  }
</script>

<dialog
  class={{ panel: !bare, bare }}
  aria-label={label}
  closedby={holdsWork ? 'closerequest' : 'any'}
  {onclose}
  {@attach open}
>
  {#if !bare}<h2>{label}</h2>{/if}
  {@render children()}
  <button class="tool close" aria-label="Close" onclick={onclose}>✕</button>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 2rem);
    max-height: calc(100vh - 2rem);
    margin: auto;
    padding: 1.1rem 1.4rem 1.4rem;
    color: inherit;
    box-shadow: var(--floating);
    animation: appear 0.18s;
  }

  dialog::backdrop {
    background: #0b0705c8;
  }

  .bare {
    padding: 0.5rem 2.6rem;
    border: 0;
    background: none;
    box-shadow: none;
  }

  h2 {
    margin: 0 2.5rem 0.9rem 0;
    color: var(--brass-bright);
    font-size: 1.5rem;
  }

  .close {
    position: absolute;
    top: 0.6rem;
    right: 0.4rem;
  }
</style>
