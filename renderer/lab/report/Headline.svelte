<!-- @component The win rate, and how sure it is. Where sides compete, each has its own. -->
<script lang="ts">
  import type { Report } from '../../../engine/balance/report';
  import { capitalised } from '../../../engine/core/words';
  import Bar from '../figures/Bar.svelte';
  import { oddsText, percentText, rangeText } from '../figures/wording';

  const { wins }: { wins: Report['wins'] } = $props();

  const sides = $derived(Object.entries(wins));
  const hasDraws = $derived(sides.reduce((sum, [, { value }]) => sum + value, 0) < 0.995);
  const [seat, rate] = $derived(sides[0]);
</script>

<section class="panel" aria-label="Win rate">
  <strong data-testid="win-rate">{percentText(rate.value)}</strong>
  <div>
    <h2>{capitalised(seat)} won {oddsText(rate.value)}</h2>
    <p class="muted">
      Luck plays a part, so the true rate is very likely <b>{rangeText(rate)}</b>. More games narrow this 95%
      interval.
    </p>
  </div>
  {#if sides.length > 1}
    <ul aria-label="Wins by side">
      {#each sides as [side, share] (side)}
        <li>
          <span class="one-line">{capitalised(side)}</span>
          <b>{percentText(share.value)}</b>
          <Bar figure={share} />
          <span class="muted">{rangeText(share)}</span>
        </li>
      {/each}
    </ul>
    {#if hasDraws}<small class="muted">Nobody won the other games.</small>{/if}
  {:else}
    <div class="scale" aria-hidden="true">
      <Bar figure={rate} colour="linear-gradient(90deg, #7d5d2c, #d0a555)" />
      <div><span>Never wins</span><span>Half</span><span>Always wins</span></div>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(6.6rem, auto) minmax(0, 1fr);
    align-items: center;
    gap: 0.55rem 0.9rem;
    padding: 0.7rem 0.9rem 0.55rem;
    border-color: #7a5f3a;
    background:
      radial-gradient(ellipse at 10% 25%, #d9b36c26, transparent 55%), linear-gradient(#33271c, #261c14);
  }

  strong {
    color: var(--brass-bright);
    font: 700 3.5rem/1 var(--book);
    font-variant-numeric: lining-nums tabular-nums;
    justify-self: center;
    white-space: nowrap;
  }

  h2 {
    font: 700 1.3rem/1.2 var(--book);
    font-variant-numeric: lining-nums;
  }

  p {
    min-height: 2.4em;
    font-size: 0.95rem;
    line-height: 1.2;
  }

  b {
    color: var(--text);
    font-weight: 500;
  }

  small {
    margin-top: -0.45rem;
    font-size: 0.88rem;
  }

  ul,
  small,
  .scale {
    grid-column: 1 / -1;
  }

  li {
    display: grid;
    grid-template-columns: 7.5rem 2.8rem minmax(0, 1fr) 6.4rem;
    align-items: center;
    gap: 0.6rem;
    font-variant-numeric: lining-nums tabular-nums;
    text-align: right;
  }

  li .one-line {
    text-align: left;
  }

  li .muted {
    font-size: 0.88rem;
  }

  .scale {
    --bar-height: 0.85rem;
  }

  .scale div {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    margin-top: 0.25rem;
    color: var(--muted);
    font-size: 0.84rem;
  }

  .scale span:last-child {
    text-align: right;
  }
</style>
