<!-- @component Tune for me: the author's wish on the left, and what the lab proposes on the right. -->
<script lang="ts">
  import type { Trial } from '../../../engine/balance/playing';
  import { tunableOf } from '../../../engine/balance/tuning/edits';
  import { effortFor, toleranceFor } from '../../../engine/balance/tuning/effort';
  import { nearText } from '../../../engine/balance/tuning/tuning-text';
  import { forecastText } from '../../../engine/balance/wording';
  import { useEditor } from '../../editor/context';
  import EmptyState from '../../editor/parts/EmptyState.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { useGauge } from '../gauge/gauging';
  import { useErrand } from './errand.svelte';
  import LeverChoice from './LeverChoice.svelte';
  import Proposals from './Proposals.svelte';
  import TargetChoice from './TargetChoice.svelte';

  const { trial }: { trial: Trial } = $props();

  const { bench } = useEditor();
  const errand = useErrand();
  const gauge = useGauge();

  const request = $derived(errand.requestFor(trial));
  const { levers, side } = $derived(request);
  const target = $derived(errand.targetOf(side));
  const near = $derived(nearText(target / 100, toleranceFor(target / 100, effortFor(trial.content[0]))));
  // The gauge's games are timed, so each of its readings improves the forecast.
  const time = $derived((void gauge.shown, forecastText(errand.forecastOf(request).milliseconds)));
  const hasLevers = $derived(levers.some((lever) => errand.allowance.allows(lever)));
  const isRunning = $derived(errand.attempt?.status === 'running');
</script>

<div class="tuning">
  <div class="wish panel">
    <fieldset disabled={isRunning}>
      <TargetChoice {request} />
      <LeverChoice {levers} groups={tunableOf(trial.content[0])!.groups} allowance={errand.allowance} />
    </fieldset>
    {#if hasLevers && !isRunning}
      <p class="muted" data-testid="tuning-forecast">It aims {near}, and takes {time}.</p>
    {/if}
    {#if bench.isSlow}
      <p class="muted">Tuning takes thousands of games, so the quick bot sits in for the strong one.</p>
    {/if}
    <button
      class={['button', { primary: !isRunning }]}
      disabled={!isRunning && !hasLevers}
      onclick={() => (isRunning ? errand.stop() : errand.start(request))}
    >
      <Icon name={isRunning ? 'pause-button' : 'magic-swirl'} />
      {isRunning ? 'Stop' : hasLevers ? `Tune to ${target}%` : 'Tick something that may change'}
    </button>
  </div>
  {#if errand.attempt}
    <Proposals attempt={errand.attempt} />
  {:else}
    <EmptyState
      emblem="magic-swirl"
      title={side.equal === undefined ? 'Name a win rate' : 'Make it a fair game'}
      text="The bots will try small edits by playing them, and propose the smallest that get there. Nothing changes until you apply one."
    >
      <span></span>
    </EmptyState>
  {/if}
</div>

<style>
  .tuning {
    display: grid;
    grid-template: minmax(0, 1fr) / 21rem minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.7rem;
  }

  .wish,
  fieldset {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
  }

  .wish {
    padding: 0.65rem 0.9rem 0.8rem;
  }

  fieldset {
    flex: 1;
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 0;
  }

  p {
    font-size: 0.88rem;
    line-height: 1.1;
  }
</style>
