<script lang="ts">
  import { count } from '../../../../engine/core/words';
  import ChoiceCard from '../../../play/setup/ChoiceCard.svelte';
  import ChoiceList from '../../../play/setup/ChoiceList.svelte';
  import type { Draft } from './draft.svelte';

  const { draft = $bindable() }: { draft: Draft } = $props();
</script>

<h2 class="caption">Scenario</h2>
<ChoiceList label="Scenario">
  {#each draft.scenarios as scenario, index (scenario.id)}
    <ChoiceCard
      group="scenario"
      name={scenario.name}
      note={[count(draft.seatsIn(scenario), 'player'), scenario.author].filter(Boolean).join(' · ')}
      brief
      checked={scenario === draft.scenario}
      onchoose={() => (draft.scenario = scenario)}
    >
      {#snippet badge()}{index + 1}{/snippet}
    </ChoiceCard>
  {/each}
</ChoiceList>
