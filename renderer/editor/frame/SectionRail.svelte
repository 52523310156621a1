<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { useEditor } from '../context';
  import { stopOf } from '../place.svelte';
  import ProblemMark from '../parts/ProblemMark.svelte';

  const { place, problems } = useEditor();

  const problemsAt = $derived(Map.groupBy(problems.all, ({ path }) => stopOf(place.sectionOf(path))));
</script>

<nav aria-label="Parts of the episode">
  {#each place.stops as stop (stop)}
    <button
      aria-label={stop.label}
      aria-current={stop === stopOf(place.section)}
      onclick={() => place.openStop(stop)}
    >
      <span class="emblem"><Icon name={stop.emblem} /></span>
      {stop.label}
      <span class="mark"><ProblemMark problems={problemsAt.get(stop) ?? []} /></span>
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    grid-row: span 2;
    gap: 0.1rem;
    min-width: 5.1rem;
    padding: 0.35rem 0.25rem;
    overflow-y: auto;
    border-right: 1px solid var(--line);
    background: #140e0a;
  }

  button {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.15rem;
    padding: 0.45rem 0.2rem 0.35rem;
    border-radius: 0.45rem;
    color: var(--muted);
    font-size: 0.85rem;
    font-weight: 500;
    outline-offset: -2px;
  }

  button:hover {
    color: var(--text);
  }

  [aria-current='true'],
  [aria-current='true']:hover {
    background: linear-gradient(#4a3724, #38291a);
    color: var(--brass-bright);
  }

  .emblem {
    display: flex;
    font-size: 1.65rem;
  }

  .mark {
    position: absolute;
    top: 0.2rem;
    right: 0.35rem;
  }
</style>
