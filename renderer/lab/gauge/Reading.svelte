<!-- @component The gauge's figures. A click opens the part of the lab that says more. -->
<script lang="ts">
  import { changeText } from '../../../engine/balance/changes';
  import type { Comparison } from '../../../engine/balance/comparing';
  import { comparisonSummary, verdictText } from '../../../engine/balance/comparison-text';
  import type { Trial } from '../../../engine/balance/playing';
  import { leadText, outlierOf, standingText } from '../../../engine/balance/rivals/fairness';
  import { count, percent } from '../../../engine/core/words';
  import { useEditor } from '../../editor/context';
  import { tooltip } from '../../ui/tooltip.svelte';
  import { useScales } from '../changes/scales.svelte';
  import Shift from '../changes/Shift.svelte';
  import Bar from '../figures/Bar.svelte';
  import { gamesText, rangeText } from '../figures/wording';

  interface Props {
    trial: Trial;
    result: Comparison;
    /** It speaks of an earlier draft. */
    isStale: boolean;
    isSharpening: boolean;
  }

  const { trial, result, isStale, isSharpening }: Props = $props();

  const { bench, module } = useEditor();
  const scales = useScales();

  const { games, after, changes, caveat, rivals } = $derived(result);
  const sides = $derived(rivals?.sides.map(({ name, after: wins }) => ({ name, wins })) ?? []);
  const lead = $derived(leadText(outlierOf(sides, games)));
  const [seat] = $derived(Object.keys(trial.bots));
  const scenario = $derived(bench.scenarios.find(({ id }) => id === trial.setup.scenario)?.name);
  /** The lab's settings are out of sight, so those that are not the usual ones are named. */
  const oddities = $derived([
    ...module.lab.modes.slice(1).flatMap(({ value, label }) => (value === trial.setup.mode ? label : [])),
    ...(trial.setup.choices ? ['Another party'] : []),
    ...(Object.values(trial.bots).includes('random') ? ['Random bot'] : []),
  ]);
  const isEdited = $derived(changes.length > 0);
  const edit = $derived(changes.length === 1 ? changeText(changes[0]) : count(changes.length, 'change'));
  const lines = $derived([
    rivals
      ? `${lead} after ${gamesText(games)}: ${standingText(sides)}.`
      : `The ${seat} won ${percent(after.value)} of ${gamesText(games)}. The true rate is very likely ${rangeText(after)}.`,
    isEdited
      ? `${edit}: ${verdictText(result, seat).toLowerCase()}. ${comparisonSummary(result)}`
      : 'Change a number, and this shows what that did.',
    'Press it to see more in the Lab.',
  ]);

  function open(): void {
    if (isEdited) scales.baseline = 'edit';
    bench.open(isEdited ? 'changes' : 'overview');
  }
</script>

<button
  class={['tool', { stale: isStale }]}
  data-testid="gauge"
  data-games={isStale ? 0 : games}
  onclick={open}
  {@attach tooltip(isSharpening ? undefined : { title: scenario, lines, aside: caveat })}
>
  {#if bench.scenarios.length > 1}<span class="setting one-line">{scenario}</span>{/if}
  {#each oddities as oddity (oddity)}<span class="setting">{oddity}</span>{/each}
  <span>Wins</span>
  {#if rivals}
    <strong class={{ sharpening: isSharpening }} data-testid="gauge-rate">
      {sides.map(({ wins }) => Math.round(100 * wins.value)).join(' : ')}
    </strong>
    <span>{count(Math.round(rivals.length.after.value), rivals.length.unit)}</span>
    {#if !isEdited}<span class="edit">{lead}</span>{/if}
  {:else}
    <strong data-testid="gauge-rate">{percent(after.value)}</strong>
    <span class={['meter', { sharpening: isSharpening }]}><Bar figure={after} /></span>
  {/if}
  {#if isEdited}
    <Shift comparison={result} />
    {#if changes.length > 1}<span class="edit">after</span>{/if}
    <span class="edit one-line" data-testid="gauge-edit">{edit}</span>
  {/if}
</button>
<span class="for-readers" role="status">{isEdited && !isSharpening && !isStale ? lines[1] : ''}</span>

<style>
  button {
    gap: 0.45rem;
    height: 1.75rem;
    font-weight: 400;
    outline-offset: -2px;
    transition: opacity 0.15s;
  }

  .stale {
    opacity: 0.4;
  }

  .setting {
    max-width: 9rem;
    padding-right: 0.5rem;
    border-right: 1px solid var(--line);
  }

  strong {
    min-width: 2.1rem;
    color: var(--brass-bright);
    font-size: 1.15rem;
    font-variant-numeric: lining-nums tabular-nums;
  }

  .meter {
    width: 4rem;
    --bar-height: 0.5rem;
  }

  .sharpening {
    animation: pulse 0.7s infinite alternate;
  }

  .edit {
    max-width: 13rem;
    color: var(--text);
  }

  @keyframes pulse {
    to {
      opacity: 0.5;
    }
  }
</style>
