<!-- @component What became of each game when the other version played it with the same dice. -->
<script lang="ts">
  import type { Comparison } from '../../../engine/balance/comparing';
  import { grouped } from '../../../engine/balance/wording';

  const SQUARES = 100;

  const { comparison }: { comparison: Comparison } = $props();

  const { games, kept, gained, lost } = $derived(comparison);
  const fates = $derived([
    { label: 'Won both times', times: kept, colour: '#a37f42' },
    { label: 'Won only after', times: gained, colour: '#93cf7c', sign: '+' },
    { label: 'Won only before', times: lost, colour: '#d4574a', sign: '−' },
    { label: 'Not won either time', times: games - kept - gained - lost, colour: '#54442f' },
  ]);
  const squares = $derived(
    Array.from({ length: SQUARES }, (_, index) => {
      let game = ((index + 0.5) * games) / SQUARES;
      return fates.find(({ times }) => (game -= times) < 0)!;
    }),
  );
</script>

<section class="panel" aria-label="Game by game">
  <h2 class="caption">Game by game</h2>
  <p class="muted">Both versions get the same dice. A square is 1 game in 100.</p>
  <div class="squares" aria-hidden="true">
    {#each squares as { colour, sign }, index (index)}<span style:background={colour} data-sign={sign}
      ></span>{/each}
  </div>
  <dl>
    {#each fates as { label, times, colour, sign } (label)}
      <div style:border-color={colour}>
        <dt class="muted">{sign} {label}</dt>
        <dd>{grouped(times)}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  section {
    display: grid;
    align-content: space-between;
    gap: 0.5rem;
    padding: 0.65rem 0.9rem;
  }

  .squares {
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: repeat(4, auto);
    grid-auto-columns: 1fr;
    gap: 0.2rem;
  }

  .squares span {
    position: relative;
    aspect-ratio: 1;
    border-radius: 0.2rem;
    transition: background 0.3s;
  }

  .squares span::before {
    content: attr(data-sign);
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    color: var(--table);
    font-weight: 700;
  }

  dl {
    display: flex;
    justify-content: space-between;
    gap: 0.6rem;
    margin-top: 0.2rem;
  }

  dl div {
    padding-left: 0.5rem;
    border-left: 0.25rem solid;
  }

  dt {
    font-size: 0.95rem;
  }

  dd {
    font: 700 1.3rem/1.1 var(--book);
    font-variant-numeric: lining-nums tabular-nums;
  }
</style>
