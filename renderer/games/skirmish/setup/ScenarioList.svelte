<script lang="ts">
  import { settleRules } from '../../../../engine/skirmish/content/rules';
  import { OBJECTIVE_NAMES } from '../../../../engine/skirmish/text/names';
  import ChoiceCard from '../../../play/setup/ChoiceCard.svelte';
  import ChoiceList from '../../../play/setup/ChoiceList.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { GROUP_EMBLEM } from '../builder/faces';
  import { OBJECTIVE_EMBLEMS } from '../looks';
  import type { Draft } from './draft.svelte';

  const { draft = $bindable(), onarmoury }: { draft: Draft; onarmoury: () => void } = $props();
</script>

<h2 class="caption">Scenario</h2>
<ChoiceList label="Scenario">
  {#each draft.scenarios as scenario (scenario.id)}
    {const { objective, pointLimit } = $derived(settleRules(draft.episode.rules, scenario.rules))}
    <ChoiceCard
      group="scenario"
      name={scenario.name}
      note="{OBJECTIVE_NAMES[objective]} · {pointLimit} points"
      brief
      checked={scenario === draft.scenario}
      onchoose={() => (draft.scenario = scenario)}
    >
      {#snippet badge()}<Icon name={OBJECTIVE_EMBLEMS[objective]} />{/snippet}
    </ChoiceCard>
  {/each}
</ChoiceList>
<h2 class="caption later">Before you play</h2>
<button class="button" data-opens="armoury-all" onclick={onarmoury}>
  <Icon name={GROUP_EMBLEM} />Build battlegroups
</button>
<p class="muted" role="note">
  <strong>The core rules are our reconstruction.</strong> Skirmish follows Collision, of which we have only the
  supplement. If you own the core book, you can enter its numbers in the editor.
</p>

<style>
  .later {
    margin-top: 0.4rem;
  }

  button {
    flex: none;
  }

  p {
    margin-top: auto;
    font-size: 0.92rem;
    line-height: 1.15;
  }

  strong {
    color: var(--text);
  }
</style>
