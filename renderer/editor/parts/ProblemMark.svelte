<!-- @component A sign for the worst of some problems, or nothing. Errors and warnings differ by shape as well as colour. -->
<script lang="ts">
  import type { Problem } from '../../../engine/core/problems';

  const { problems }: { problems: readonly Pick<Problem, 'severity'>[] } = $props();

  const isError = $derived(problems.some(({ severity }) => severity === 'error'));
</script>

{#if problems.length > 0}
  <svg viewBox="0 0 16 16" role="img" aria-label={isError ? 'Error' : 'Warning'}>
    {#if isError}
      <circle cx="8" cy="8" r="7.2" fill="var(--bad)" /><path d="M5.2 5.2l5.6 5.6m0-5.6l-5.6 5.6" />
    {:else}
      <polygon points="8,0.8 15.8,14.8 0.2,14.8" fill="var(--gold)" /><path d="M8 6v3.4m0 2.8v.1" />
    {/if}
  </svg>
{/if}

<style>
  svg {
    display: block;
    flex: none;
    width: 0.95em;
    height: 0.95em;
  }

  path {
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-width: 1.9;
  }
</style>
