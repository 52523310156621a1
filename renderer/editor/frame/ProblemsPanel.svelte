<!-- @component The problems of the draft. Its height changes only when the author asks, so the canvas never jumps. -->
<script lang="ts">
  import { errorsIn, type Problem } from '../../../engine/core/problems';
  import { count, listOf } from '../../../engine/core/words';
  import { useEditor } from '../context';
  import ProblemMark from '../parts/ProblemMark.svelte';

  const MOST_LISTED = 200;

  const { problems } = useEditor();

  const errors = $derived(errorsIn(problems.all).length);
  const warnings = $derived(problems.all.length - errors);
  const totals = $derived(
    listOf([
      ...(errors > 0 ? [count(errors, 'error')] : []),
      ...(warnings > 0 ? [count(warnings, 'warning')] : []),
    ]) || 'No problems',
  );
</script>

{#snippet entry(problem: Problem)}
  <button class="problem" onclick={() => problems.show(problem)}>
    <ProblemMark problems={[problem]} /><span class={{ 'one-line': !problems.isListOpen }}>
      {problem.message}
    </span>
  </button>
{/snippet}

<section aria-label="Problems" aria-busy={!problems.isCurrent}>
  <header>
    <button
      class={['tool', { calm: problems.all.length === 0 }]}
      aria-label={totals}
      aria-expanded={problems.isListOpen}
      onclick={() => (problems.isListOpen = !problems.isListOpen)}
    >
      <span class="arrow" aria-hidden="true">{problems.isListOpen ? '▾' : '▴'}</span>
      <span role="status" data-testid="problem-count">{totals}</span>
    </button>
    {#if problems.all.length > 0 && !problems.isListOpen}{@render entry(problems.all[0])}{/if}
    <span class={['verdict', { ready: errors === 0 }]}>
      {errors === 0 ? '✓ Ready to play' : 'Not playable yet, but it can be saved'}
    </span>
  </header>
  {#if problems.isListOpen}
    <ul>
      {#each problems.all.slice(0, MOST_LISTED) as problem, index (index)}<li>
          {@render entry(problem)}
        </li>{/each}
      {#if problems.all.length > MOST_LISTED}<li class="problem muted">
          and {problems.all.length - MOST_LISTED} more
        </li>{/if}
    </ul>
  {/if}
</section>

<style>
  /* The live gauge lies over the end of the header. */
  section {
    display: grid;
    grid-area: 4 / 2 / auto / -1;
    grid-template-columns: subgrid;
    border-top: 1px solid var(--line);
    background: #17110c;
    font-size: 0.95rem;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    height: 2rem;
    padding: 0 0.8rem 0 0.3rem;
  }

  .tool {
    color: var(--brass);
    outline-offset: -2px;
  }

  .calm {
    color: var(--muted);
  }

  .verdict {
    flex: none;
    margin-left: auto;
    color: var(--muted);
  }

  .ready {
    color: var(--good);
  }

  ul {
    grid-column: 1 / -1;
    height: 7rem;
    padding: 0 0.3rem 0.3rem;
    overflow-y: auto;
  }

  .problem {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    min-width: 0;
    padding: 0.15rem 0.45rem;
    border-radius: 0.3rem;
    outline-offset: -2px;
  }

  li .problem {
    width: 100%;
    overflow-wrap: anywhere;
  }

  button.problem:hover {
    background: #ffffff12;
  }
</style>
