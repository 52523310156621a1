<!-- @component Each side's share of the wins in a game between rivals, against the equal share of a fair one. -->
<script lang="ts">
  import type { Estimate } from '../../../engine/balance/intervals';
  import type { Fairness } from '../../../engine/balance/report';
  import { leadText, outlierOf } from '../../../engine/balance/rivals/fairness';
  import { useEditor } from '../../editor/context';
  import Bar from '../figures/Bar.svelte';
  import { percentText, rangeText } from '../figures/wording';

  const { fairness, games }: { fairness: Fairness; games: number } = $props();

  const { sideColours } = useEditor().module.lab;

  const { equal, sides, first, shared, terms } = $derived(fairness);
</script>

{#snippet row(name: string, wins: Estimate, colour?: string, aside = false)}
  <li class={{ aside }}>
    <span class="one-line">{name}</span>
    <b>{percentText(wins.value)}</b>
    <Bar figure={wins} mark={equal} {colour} />
    <span class="muted">{rangeText(wins)}</span>
  </li>
{/snippet}

<section class="panel" aria-label="Fairness">
  <header>
    <h2>{leadText(outlierOf(sides, games))}</h2>
    <p class="muted">
      The dotted line is an equal share.{shared.value > 0
        ? ` Ties, ${percentText(shared.value)} of games, are split.`
        : ''}
    </p>
  </header>
  <ul aria-label="Wins by seat">
    {#each sides as { id, name, wins } (id)}{@render row(name, wins, sideColours?.[id])}{/each}
    {@render row(terms.opener, first, '#7b6a52', true)}
  </ul>
</section>

<style>
  section {
    padding: 0.55rem 0.9rem;
    border-color: #7a5f3a;
    background:
      radial-gradient(ellipse at 10% 25%, #d9b36c26, transparent 55%), linear-gradient(#33271c, #261c14);
  }

  header {
    margin-bottom: 0.25rem;
  }

  h2 {
    color: var(--brass-bright);
    font: 700 1.45rem/1.15 var(--book);
  }

  li {
    display: grid;
    grid-template-columns: minmax(7.5rem, 28%) 2.8rem minmax(0, 1fr) 6.4rem;
    align-items: center;
    gap: 0.6rem;
    font-variant-numeric: lining-nums tabular-nums;
    text-align: right;
    --bar-height: 0.75rem;
  }

  .aside {
    margin-top: 0.15rem;
    padding-top: 0.15rem;
    border-top: 1px solid #4d3c2b70;
  }

  .one-line {
    text-align: left;
  }

  b {
    font-weight: 500;
  }

  .muted {
    font-size: 0.88rem;
  }
</style>
