<!-- @component What follows from one outcome of a clause, set in under its title. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, outcome, children }: { title: string; outcome: string; children: Snippet } = $props();
</script>

<div class={{ success: outcome === 'success', failure: outcome === 'failure' }}>
  <small>{title}</small>
  {@render children()}
</div>

<style>
  div {
    --tone: var(--brass);

    margin-block: 0.3rem;
    padding-left: 0.4rem;
    border-left: 2px solid var(--tone);
  }

  small {
    color: var(--tone);
  }

  .success {
    --tone: var(--good);
  }

  .failure {
    --tone: var(--bad);
  }
</style>
