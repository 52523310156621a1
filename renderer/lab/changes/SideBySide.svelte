<!-- @component What an edit did to each rival's share of the wins, and to the length of a game. -->
<script lang="ts">
  import type { Comparison } from '../../../engine/balance/comparing';
  import {
    comparisonSummary,
    type Figures,
    figuresOf,
    lengthFigures,
    verdictText,
  } from '../../../engine/balance/comparison-text';
  import type { Movement, RivalComparison } from '../../../engine/balance/rivals/comparing';
  import { capitalised } from '../../../engine/core/words';
  import { useEditor } from '../../editor/context';
  import Bar from '../figures/Bar.svelte';

  const { comparison, rivals }: { comparison: Comparison; rivals: RivalComparison } = $props();

  const { sideColours } = useEditor().module.lab;

  const { equal, sides, length } = $derived(rivals);
  const longest = $derived(Math.max(length.before.high, length.after.high));
</script>

{#snippet row(
  name: string,
  { before, after }: Movement,
  figures: Figures,
  scale: { most?: number; mark?: number },
  colour?: string,
)}
  <tr>
    <th scope="row">{name}</th>
    <td class="muted">{figures.before}</td>
    <td><b>{figures.after}</b></td>
    <td class="bars">
      <Bar figure={before} {...scale} colour="#7b6a52" />
      <Bar figure={after} {...scale} {colour} />
    </td>
    <td>{figures.difference} <small class="muted">{figures.margin}</small></td>
  </tr>
{/snippet}

<section class="panel" aria-label="The difference">
  <h2>{verdictText(comparison, rivals.moved)}</h2>
  <p class="muted">{comparisonSummary(comparison)}</p>
  <table>
    <thead>
      <tr>
        <td></td>
        <th scope="col">Before</th>
        <th scope="col" colspan="2" class="after">After</th>
        <th scope="col">Difference</th>
      </tr>
    </thead>
    <tbody>
      {#each sides as side (side.id)}
        {@render row(`${side.name} wins`, side, figuresOf(side), { mark: equal }, sideColours?.[side.id])}
      {/each}
      {@render row(capitalised(`${length.unit}s`), length, lengthFigures(length), { most: longest })}
    </tbody>
  </table>
  <small class="muted">
    The upper bar is before, and the lower after. The dotted line is an equal share.
  </small>
</section>

<style>
  section {
    grid-row: span 2;
    padding: 0.8rem 0.9rem;
    border-color: #7a5f3a;
    background:
      radial-gradient(ellipse at 10% 15%, #d9b36c20, transparent 55%), linear-gradient(#33271c, #261c14);
  }

  h2 {
    color: var(--brass-bright);
    font: 700 1.7rem/1.2 var(--book);
  }

  p {
    min-height: 2.5em;
    margin-top: 0.2rem;
  }

  table {
    width: 100%;
    margin: 0.4rem 0;
    border-spacing: 0;
    font-variant-numeric: lining-nums tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.4rem 0 0.4rem 0.7rem;
    border-bottom: 1px solid #4d3c2b70;
    font-weight: 400;
  }

  thead th {
    color: var(--muted);
    font-size: 0.88rem;
  }

  .after {
    text-align: left;
  }

  tbody th {
    padding-left: 0;
    text-align: left;
  }

  b {
    color: var(--brass-bright);
    font: 700 1.3rem/1.1 var(--book);
    font-variant-numeric: inherit;
  }

  .bars {
    width: 45%;
  }

  .bars > :global(:first-child) {
    margin-bottom: 0.35rem;
  }

  small {
    font-size: 0.88rem;
  }
</style>
