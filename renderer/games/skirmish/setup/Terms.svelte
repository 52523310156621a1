<!-- @component What the two sides agree on: the objectives, who attacks, and the point limit. -->
<script lang="ts">
  import { count } from '../../../../engine/core/words';
  import type { MinorObjective, Objective } from '../../../../engine/generated/skirmish';
  import { DEPLOYMENTS, lastTurnOf } from '../../../../engine/skirmish/content/rules';
  import { objectiveProse } from '../../../../engine/skirmish/text/chapters/battle';
  import { OBJECTIVE_NAMES } from '../../../../engine/skirmish/text/names';
  import Segments from '../../../ui/Segments.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import LimitField from '../builder/LimitField.svelte';
  import type { Draft } from './draft.svelte';

  const { draft }: { draft: Draft } = $props();

  const MAJORS = (Object.keys(DEPLOYMENTS) as Objective[]).map((value) => ({
    value,
    label: OBJECTIVE_NAMES[value],
  }));
  const MINORS: MinorObjective[] = ['mining', 'control'];
  const ATTACKERS = [
    { value: 'coin', label: 'Coin toss' },
    { value: 'red', label: 'Red' },
    { value: 'blue', label: 'Blue' },
  ] as const;

  const { rules } = $derived(draft);
  const isDungeon = $derived(draft.ground === 'dungeon' || !draft.givenMap.open);
  const summaryOf = (objective: Objective | MinorObjective): string =>
    String(objectiveProse(objective, rules)[0]);

  function toggle(minor: MinorObjective): void {
    draft.agree({ minors: MINORS.filter((each) => rules.minors.includes(each) !== (each === minor)) });
  }
</script>

<h2 class="caption">Objectives</h2>
<Segments
  label="Major objective"
  options={MAJORS}
  bind:value={() => rules.objective, (objective) => draft.agree({ objective })}
/>
<p class="muted summary">{summaryOf(rules.objective)}</p>
<div class="row">
  <span class="muted">Minor objectives</span>
  {#each MINORS as minor (minor)}
    <label class="check" {@attach tooltip(summaryOf(minor))}>
      <input
        type="checkbox"
        checked={rules.minors.includes(minor)}
        onchange={() => toggle(minor)}
      />{OBJECTIVE_NAMES[minor]}
    </label>
  {/each}
</div>
<div class="row terms">
  <span class="muted">Who attacks</span>
  <Segments
    label="Who attacks"
    options={ATTACKERS}
    bind:value={() => rules.attacker, (attacker) => draft.agree({ attacker })}
  />
  <span class="muted limit">Point limit</span>
  <LimitField limit={rules.pointLimit} onchange={(pointLimit) => draft.agree({ pointLimit })} />
  <span>{count(lastTurnOf(rules, isDungeon), 'turn')}</span>
</div>

<style>
  h2 {
    margin-top: 0.2rem;
  }

  .summary {
    min-height: 3.45em;
    font-size: 0.92rem;
    line-height: 1.15;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 1rem;
  }

  .terms {
    column-gap: 0.5rem;
  }

  .limit {
    margin-left: auto;
  }
</style>
