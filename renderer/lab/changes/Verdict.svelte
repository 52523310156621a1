<!-- @component The two win rates, and their difference on a scale from harder to easier. -->
<script lang="ts">
  import type { Comparison } from '../../../engine/balance/comparing';
  import { comparisonSummary, figuresOf, verdictText } from '../../../engine/balance/comparison-text';
  import Bar from '../figures/Bar.svelte';
  import { rangeText } from '../figures/wording';
  import Shift from './Shift.svelte';

  /** The scale reaches the first of these that holds the interval, so that it seldom jumps. */
  const REACHES = [0.1, 0.25, 0.5, 1];
  const COLOURS: Partial<Record<Comparison['verdict'], string>> = { easier: '#5f9a4c', harder: '#c0503f' };

  const { comparison, seat }: { comparison: Comparison; seat: string } = $props();

  const { before, after, difference, verdict } = $derived(comparison);
  const figures = $derived(figuresOf(comparison));
  const reach = $derived(REACHES.find((each) => each >= Math.max(-difference.low, difference.high)) ?? 1);
</script>

<section class="panel" aria-label="The difference">
  <header>
    <h2>{verdictText(comparison, seat)}</h2>
    <Shift {comparison} />
  </header>
  <p class="muted">{comparisonSummary(comparison)}</p>
  <div class="rows">
    <span>Before</span>
    <strong data-testid="rate-before">{figures.before}</strong>
    <Bar figure={before} colour="#7b6a52" />
    <small>{rangeText(before)}</small>

    <span>After</span>
    <strong class="after" data-testid="rate-after">{figures.after}</strong>
    <Bar figure={after} colour="linear-gradient(90deg, #7d5d2c, #d0a555)" />
    <small>{rangeText(after)}</small>

    <span>Difference</span>
    <strong>{figures.difference}</strong>
    <div class="scale">
      <Bar figure={difference} least={-reach} most={reach} colour={COLOURS[verdict] ?? '#7b6a52'} />
      <div aria-hidden="true">
        <small>−{100 * reach} harder</small><small>No change</small><small>easier +{100 * reach}</small>
      </div>
    </div>
    <small>{figures.range}</small>
  </div>
</section>

<style>
  section {
    padding: 0.8rem 0.9rem 1.9rem;
    border-color: #7a5f3a;
    background:
      radial-gradient(ellipse at 10% 15%, #d9b36c20, transparent 55%), linear-gradient(#33271c, #261c14);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: 1.3rem;
  }

  h2 {
    color: var(--brass-bright);
    font: 700 1.7rem/1.2 var(--book);
  }

  p {
    min-height: 2.5em;
    margin: 0.2rem 0 0.3rem;
  }

  .rows {
    display: grid;
    grid-template-columns: auto 4.2rem minmax(0, 1fr) 5.4rem;
    align-items: center;
    gap: 0.5rem 0.7rem;
    --bar-height: 0.85rem;
  }

  strong,
  small {
    font-variant-numeric: lining-nums tabular-nums;
    text-align: right;
  }

  strong {
    font-family: var(--book);
    font-size: 1.6rem;
    line-height: 1.1;
  }

  .after {
    color: var(--brass-bright);
  }

  small {
    color: var(--muted);
    font-size: 0.88rem;
  }

  .scale {
    position: relative;
  }

  .scale::after {
    content: '';
    position: absolute;
    inset: -0.3rem auto -0.3rem 50%;
    border-left: 1px solid var(--muted);
  }

  .scale div {
    position: absolute;
    inset: 1.2rem 0 auto;
    display: grid;
    grid-template-columns: 1fr auto 1fr;
  }

  .scale small:first-child {
    text-align: left;
  }
</style>
