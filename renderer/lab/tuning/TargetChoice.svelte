<!-- @component The win rate to aim for, on a scale that also marks the gauge's reading. -->
<script lang="ts">
  import { winRateOf } from '../../../engine/balance/tuning/sides';
  import { percent } from '../../../engine/core/words';
  import { useVersions } from '../changes/versions.svelte';
  import { gamesText } from '../figures/wording';
  import { useGauge } from '../gauge/gauging';
  import { type Request, useErrand } from './errand.svelte';

  /** Each has the word that the library will then give the scenario. */
  const AGAINST_THE_GAME = { Hard: 35, Moderate: 55, Gentle: 75 };

  const { request }: { request: Request } = $props();

  const errand = useErrand();
  const gauge = useGauge();
  const { ledger } = useVersions();

  const { trial, sides, side } = $derived(request);
  const target = $derived(errand.targetOf(side));
  const presets = $derived.by(() => {
    if (side.equal !== undefined) return { 'An even share': Math.round(100 * side.equal) };
    return Object.keys(trial.bots).length > 1 ? { 'Even sides': 50 } : AGAINST_THE_GAME;
  });
  const now = $derived.by(() => {
    const results = gauge.shown && !gauge.isStale ? ledger.known(trial) : null;
    return results?.length ? winRateOf(side, results).value : undefined;
  });
</script>

<section>
  <h2 class="caption">The win rate you want</h2>
  <div class="reading">
    <strong>{target}%</strong>
    {#if sides.length > 1}
      <span class="side">
        <select aria-label="Whose wins" bind:value={() => side.id, (id) => (errand.side = id)}>
          {#each sides as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
        wins {gamesText(target)} in 100.
      </span>
    {:else}
      <span>{side.name} win {gamesText(target)} in 100.</span>
    {/if}
  </div>
  <input
    type="range"
    aria-label="The win rate you want"
    aria-valuetext="{target}%"
    min="1"
    max="99"
    bind:value={() => target, (to) => errand.aim(side, to)}
  />
  <div class="scale">
    {#if now !== undefined}<span class="now muted" style:--at={now}>Now {percent(now)}</span>{/if}
  </div>
  <div class="presets">
    {#each Object.entries(presets) as [name, rate] (name)}
      <button class="tool" aria-pressed={target === rate} onclick={() => errand.aim(side, rate)}>
        {name}
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .reading {
    display: grid;
    grid-template-columns: 5rem minmax(0, 1fr);
    align-items: center;
    gap: 0.5rem;
    min-height: 3.3rem;
    line-height: 1.15;
    text-wrap: balance;
  }

  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    padding: 0.3rem 0 0.4rem;
  }

  strong {
    color: var(--brass-bright);
    font: 700 2.6rem/1 var(--book);
    font-variant-numeric: lining-nums tabular-nums;
  }

  .scale {
    position: relative;
    height: 1.7rem;
    margin: 0 8px;
  }

  /* The label slides along its own mark, so that it stays inside the scale at either end. */
  .now {
    position: absolute;
    left: calc(100% * var(--at));
    padding-top: 0.35rem;
    background: linear-gradient(var(--text) 0 0) calc(100% * var(--at)) 0 / 2px 0.4rem no-repeat;
    font-size: 0.88rem;
    white-space: nowrap;
    translate: calc(-100% * var(--at));
  }

  .presets {
    display: flex;
    gap: 0.3rem;
  }

  .tool {
    flex: 1;
    height: 1.8em;
    border: 1px solid var(--line);
  }
</style>
