<!-- @component The tab of a scenario that holds its own rules. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>
  <p class="muted">
    What you change here holds for this scenario alone. The rest follows the episode’s rules.
  </p>
  {@render children()}
</div>

<style>
  div {
    position: relative;
    grid-column: 1 / -1;
    padding: 0.7rem 1rem 2rem;
    overflow-y: auto;
  }

  p {
    margin-bottom: 0.7rem;
  }
</style>
