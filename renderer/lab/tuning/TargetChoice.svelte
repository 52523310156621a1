<!-- @component The win rate to aim for, on a scale that also marks the gauge's reading. -->
<script lang="ts">
  import { fingerprintOf } from '../../../engine/balance/changes';
  import type { Trial } from '../../../engine/balance/playing';
  import { percent } from '../../../engine/core/words';
  import { gamesText } from '../figures/wording';
  import { useGauge } from '../gauge/gauging';
  import { hastened } from '../pace';

  const AGAINST_THE_GAME = { Tough: 35, Close: 55, Gentle: 75 };
  const BETWEEN_SIDES = { 'Even sides': 50 };

  let { trial, target = $bindable() }: { trial: Trial; target: number } = $props();

  const gauge = useGauge();

  const seats = $derived(Object.keys(trial.bots));
  const presets = $derived(Object.entries(seats.length > 1 ? BETWEEN_SIDES : AGAINST_THE_GAME));
  const now = $derived.by(() => {
    const { shown } = gauge;
    const isOfDraft = shown && fingerprintOf(shown.trial) === fingerprintOf(hastened(trial));
    return isOfDraft ? shown.result.after.value : undefined;
  });
</script>

<section>
  <h2 class="caption">The win rate you want</h2>
  <div class="reading">
    <strong>{target}%</strong>
    <span>The {seats[0]} win {gamesText(target)} in 100.</span>
  </div>
  <input
    type="range"
    aria-label="The win rate you want"
    aria-valuetext="{target}%"
    min="1"
    max="99"
    bind:value={target}
  />
  <div class="scale">
    {#if now !== undefined}<span class="now muted" style:--at={now}>Now {percent(now)}</span>{/if}
  </div>
  <div class="presets">
    {#each presets as [name, rate] (name)}
      <button class="tool" aria-pressed={target === rate} onclick={() => (target = rate)}>{name}</button>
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
    height: 3.3rem;
    line-height: 1.15;
    text-wrap: balance;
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
