<!-- @component A breakdown as a table that sorts by any column. A row's name leads to the thing itself. -->
<script lang="ts">
  import type { Breakdown, Column } from '../../../engine/balance/report';
  import { useEditor } from '../../editor/context';
  import { tooltip } from '../../ui/tooltip.svelte';
  import { useDesk } from '../desk.svelte';
  import Bar from './Bar.svelte';
  import { nextOrder, scaleOf, sortedRows } from './sorting';
  import { figureText, rangeText } from './wording';

  /** An episode may have thousands of cards, and all that are shown are drawn again as the bots play. */
  const ROWS_AT_ONCE = 100;

  const { breakdown }: { breakdown: Breakdown } = $props();

  const { bench, place } = useEditor();
  const { orders } = useDesk();

  let limit = $state(ROWS_AT_ONCE);
  const { title, columns } = $derived(breakdown);
  const key = $derived(`${bench.panel}/${breakdown.id}`);
  const order = $derived(orders[key]);
  const rows = $derived(sortedRows(breakdown.rows, order));
  // The fewer the figures, the more room for names.
  const nameWidth = $derived(Math.max(22, 100 / (1 + 0.6 * columns.length)));
  const scales = $derived(columns.map((column) => scaleOf(breakdown, column)));
</script>

{#snippet heading(column: Column | null)}
  {const isSorted = $derived(order?.column === (column?.id ?? null))}
  {const about = $derived(column?.about)}
  <th
    scope="col"
    style:width={column ? undefined : `${nameWidth}%`}
    aria-sort={isSorted ? (order?.descending ? 'descending' : 'ascending') : undefined}
  >
    <button onclick={() => (orders[key] = nextOrder(order, column))} {@attach tooltip(about)}>
      {column?.label ?? 'Name'}<span aria-hidden="true">
        {isSorted ? (order?.descending ? '▼' : '▲') : ''}
      </span>
    </button>
  </th>
{/snippet}

<table aria-label={title} style:min-width="{9 + 6 * columns.length}rem">
  <thead>
    <tr>
      {@render heading(null)}
      {#each columns as column (column.id)}{@render heading(column)}{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows.slice(0, limit) as { name, group, link, values }, index (index)}
      <tr>
        <th scope="row">
          {#if link}
            <button onclick={() => place.goTo(link.path, link.cell)}>{name}</button>
          {:else}
            {name}
          {/if}
          {#if group}<small class="muted">{group}</small>{/if}
        </th>
        {#each columns as { id, kind }, at (id)}
          {const cell = $derived(values[id] ?? null)}
          <td>
            {#if cell === null}
              <span class="muted" role="img" aria-label="Does not apply">–</span>
            {:else if typeof cell === 'string' || kind === 'text'}
              {cell}
            {:else}
              {const range = $derived(
                typeof cell === 'number' ? undefined : `Very likely ${rangeText(cell, kind)}`,
              )}
              {const value = $derived(typeof cell === 'number' ? cell : cell.value)}
              <div class="room" {@attach tooltip(range)}>
                <div class="figure">
                  <span>{scales[at].least < 0 && value >= 0.005 ? '+' : ''}{figureText(value, kind)}</span>
                  <Bar figure={cell} {...scales[at]} />
                  {#if range}<span class="for-readers">{range}</span>{/if}
                </div>
              </div>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
{#if rows.length > limit}
  <button class="button small" onclick={() => (limit += ROWS_AT_ONCE)}>
    Show more of the {rows.length} rows
  </button>
{/if}
<dl>
  {#each columns as { id, label, about } (id)}
    <div>
      <dt>{label}</dt>
      <dd>{about}</dd>
    </div>
  {/each}
  <div class="key">
    <dt><Bar figure={{ value: 0.6, low: 0.4, high: 0.8 }} /><span class="for-readers">Very likely</span></dt>
    <dd>The bar is what happened. The true figure very likely lies within the thin line.</dd>
  </div>
</dl>

<style>
  table {
    /* Hundreds of gliding bars would take time from the bots. */
    --bar-transition: none;

    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.35rem 0.6rem;
    border-bottom: 1px solid #4d3c2b70;
    font-weight: 400;
    text-align: left;
  }

  thead th {
    position: sticky;
    z-index: 1;
    top: 0;
    border-color: var(--line);
    background: #2e231a;
    color: var(--brass);
    font-size: 0.92rem;
    font-weight: 500;
    line-height: 1.1;
  }

  thead button {
    width: 100%;
    padding: 0.2rem 0;
  }

  thead span {
    margin-left: 0.3rem;
    font-size: 0.6rem;
    vertical-align: 0.1rem;
  }

  th button:hover,
  th[aria-sort] {
    color: var(--brass-bright);
  }

  tbody tr:hover {
    background: #ffffff08;
  }

  tbody button {
    max-width: 100%;
    margin-right: 0.3rem;
    font-weight: 500;
    text-decoration: underline #d9b36c60;
    text-underline-offset: 0.2em;
  }

  small {
    display: inline-block;
    font-size: 0.84rem;
  }

  .room {
    container-type: inline-size;
  }

  .figure {
    position: relative;
    display: grid;
    grid-template-columns: 2.5rem minmax(0, 14rem);
    align-items: center;
    gap: 0.45rem;
    font-variant-numeric: lining-nums tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  /* Beside its figure, the bar would be too short to read. */
  @container (width < 6.2rem) {
    .figure {
      --bar-height: 0.4rem;

      grid-template-columns: minmax(0, 1fr);
      gap: 0.1rem;
      padding-bottom: 0.15rem;
      text-align: left;
    }
  }

  .button {
    margin: 0.6rem 0.6rem 0;
  }

  dl {
    position: relative;
    padding: 0.8rem 0.6rem;
    columns: 24rem;
    color: var(--muted);
    font-size: 0.88rem;
  }

  dl div {
    display: grid;
    grid-template-columns: 6.5rem minmax(0, 1fr);
    gap: 0.6rem;
    padding-bottom: 0.2rem;
    break-inside: avoid;
  }

  dt {
    color: var(--text);
  }

  .key dt {
    padding: 0.3rem 1.5rem 0 0;
  }
</style>
