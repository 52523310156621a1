<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import type { LabyrinthEpisode } from '../../../../../engine/generated/labyrinth';
  import { settleRules } from '../../../../../engine/labyrinth/content/rules';
  import { seatsFor } from '../../../../../engine/labyrinth/content/seats';
  import { useEditor } from '../../../../editor/context';
  import { find } from '../../../../editor/references/find';
  import OwnRules from '../../../../editor/rules/OwnRules.svelte';
  import { changedIn } from '../../../../editor/rules/rule-entry';
  import ScenarioTabs from '../../../../editor/scenarios/ScenarioTabs.svelte';
  import { ALL_RULES } from '../rules/rule-guide';
  import RulesForm from '../rules/RulesForm.svelte';
  import LabyrinthTab from './LabyrinthTab.svelte';
  import type { OpenScenario } from './open-scenario';
  import StoryTab from './StoryTab.svelte';
  import TeamsTab from './TeamsTab.svelte';
  import VariantsTab from './VariantsTab.svelte';

  const { index }: { index: number } = $props();

  const editor = useEditor<LabyrinthEpisode>();

  const open: OpenScenario = $derived.by(() => {
    const scenario = editor.episode.scenarios![index];
    const rules = settleRules(editor.episode.rules, scenario.rules);
    const layout = find(editor, 'layouts', scenario.layout)?.content;
    const seats = seatsFor(layout?.lines.length ?? 2, rules.runners);
    return { index, path: pointer('/scenarios', index), scenario, rules, layout, seats };
  });

  const tallied = (label: string, amount = 0): string => (amount > 0 ? `${label} (${amount})` : label);
  const tabs = $derived([
    { value: 'labyrinth', label: 'Labyrinth' },
    { value: 'teams', label: 'Teams', fields: ['teams', 'banned'] },
    { value: 'story', label: 'Story', fields: ['description', 'story', 'author'] },
    {
      value: 'rules',
      label: tallied('Own rules', changedIn(open.scenario.rules, ALL_RULES).length),
      fields: ['rules'],
    },
    { value: 'variants', label: tallied('Variants', open.scenario.variants?.length), fields: ['variants'] },
  ]);
</script>

<ScenarioTabs {index} {tabs}>
  {#snippet children(tab)}
    {#if tab === 'labyrinth'}
      <LabyrinthTab {...open} />
    {:else if tab === 'teams'}
      <TeamsTab {...open} />
    {:else if tab === 'story'}
      <StoryTab {...open} />
    {:else if tab === 'variants'}
      <VariantsTab {...open} />
    {:else}
      <OwnRules>
        <RulesForm
          layer={{
            path: `${open.path}/rules`,
            inherited: settleRules(editor.episode.rules),
            source: 'Episode',
          }}
        />
      </OwnRules>
    {/if}
  {/snippet}
</ScenarioTabs>
