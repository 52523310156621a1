<!-- @component Frames a sheet of story, as players will read it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<figure aria-label="As players will read it">{@render children()}</figure>

<style>
  figure {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    margin: 0.7rem 1rem 0.7rem 0.3rem;
    padding: 1.5rem;
    overflow: hidden;
    border-radius: 0.55rem;
  }
</style>
