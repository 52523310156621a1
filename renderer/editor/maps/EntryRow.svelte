<!-- @component One line of a map's inspector: a short sign, what it stands for, and a button that removes it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    sign: string;
    /** Follows "Remove". */
    name: string;
    onremove: () => void;
    children: Snippet;
  }

  const { sign, name, onremove, children }: Props = $props();
</script>

<div>
  <b>{sign}</b>
  <span>{@render children()}</span>
  <button class="tool" aria-label="Remove {name}" onclick={onremove}>✕</button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  div:not(:has(:global(input))) {
    margin-block: -0.25rem;
  }

  b {
    min-width: 1.9rem;
    color: var(--muted);
    font-weight: 500;
  }

  span {
    flex: 1;
    min-width: 0;
  }
</style>
