<!-- @component Fields one under another, which scroll by themselves. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.7rem;
    padding: 0.7rem 1rem;
    overflow-y: auto;
  }
</style>
