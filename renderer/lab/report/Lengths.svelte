<!-- @component How long games last, by outcome: as a chart, or as the same figures in a table. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import type { Report } from '../../../engine/balance/report';
  import { capitalised, count } from '../../../engine/core/words';
  import { useEditor } from '../../editor/context';
  import { reducedMotion } from '../../shell/preferences.svelte';
  import { grouped } from '../../../engine/balance/wording';
  import { spreadOf } from './spread';

  const { report }: { report: Report } = $props();

  const looks = useEditor().module.lab.outcomes;
  const charting = import('./length-chart');

  let asTable = $state(false);
  const { unit, median, tenth, ninetieth, shortest, longest } = $derived(report.length);
  const spread = $derived(spreadOf(report.games, report.length, looks));
  const summary = $derived(
    shortest === longest
      ? `Every game lasted ${count(median, unit)}.`
      : `Usually about ${count(median, unit)}. Eight in ten last ${tenth === ninetieth ? 'just that' : `${tenth} to ${ninetieth}`}. The shortest took ${shortest}, and the longest ${longest}.`,
  );

  function drawnBy({ lengthChart }: Awaited<typeof charting>): Attachment<HTMLCanvasElement> {
    return (canvas) => {
      const chart = lengthChart(canvas, unit);
      $effect(() => chart.show(spread, reducedMotion()));
      return () => chart.destroy();
    };
  }
</script>

<section class="panel" aria-label="Length of a game">
  <header>
    <h2 class="caption">How long they last</h2>
    <button class="tool" aria-pressed={asTable} onclick={() => (asTable = !asTable)}>As a table</button>
  </header>
  <p class="muted">{summary}</p>
  {#if asTable}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="figures" tabindex="0" role="group" aria-label="Games of each length">
      <table>
        <thead>
          <tr>
            <th scope="col">{capitalised(unit)}s</th>
            {#each spread.series as { label } (label)}<th scope="col">{label}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each spread.lengths as length, index (length)}
            <tr>
              <th scope="row">{length}</th>
              {#each spread.series as { label, counts } (label)}<td>{grouped(counts[index])}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {:else}
    <div class="chart" role="img" aria-label="A chart of the games by length and outcome">
      {#await charting then module}<canvas {@attach drawnBy(module)}></canvas>{/await}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: auto auto minmax(6rem, 1fr) / minmax(0, 1fr);
    padding: 0.35rem 0.9rem 0.4rem;
  }

  header {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
  }

  .tool {
    height: 1.6em;
    font-size: 0.88rem;
  }

  p {
    margin-bottom: 0.3rem;
    font-size: 0.95rem;
  }

  .chart,
  .figures {
    position: relative;
    contain: size;
  }

  .figures {
    overflow-y: auto;
  }

  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font-size: 0.92rem;
    font-variant-numeric: lining-nums tabular-nums;
    text-align: right;
  }

  th {
    color: var(--muted);
    font-weight: 500;
  }

  thead th {
    position: sticky;
    top: 0;
    background: #2a2018;
  }
</style>
