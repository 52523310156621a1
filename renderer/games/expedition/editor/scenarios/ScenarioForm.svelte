<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { settleRules } from '../../../../../engine/expedition/content/rules';
  import { scenariosOf } from '../../../../../engine/expedition/content/scenarios';
  import type { ExpeditionEpisode } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import OwnRules from '../../../../editor/rules/OwnRules.svelte';
  import { changedIn } from '../../../../editor/rules/rule-entry';
  import ScenarioTabs from '../../../../editor/scenarios/ScenarioTabs.svelte';
  import { ALL_RULES } from '../rules/rule-guide';
  import RulesForm from '../rules/RulesForm.svelte';
  import SetUpTab from './SetUpTab.svelte';
  import StoryTab from './StoryTab.svelte';

  const { index }: { index: number } = $props();

  const editor = useEditor<ExpeditionEpisode>();

  const scenario = $derived(scenariosOf(editor.episode)[index]);
  const changed = $derived(changedIn(scenario.rules, ALL_RULES).length);
  const tabs = $derived([
    { value: 'set-up', label: 'Map and pieces' },
    { value: 'story', label: 'Story', fields: ['story'] },
    { value: 'rules', label: changed > 0 ? `Own rules (${changed})` : 'Own rules', fields: ['rules'] },
  ]);
</script>

<ScenarioTabs {index} {tabs}>
  {#snippet children(tab)}
    {#if tab === 'set-up'}
      <SetUpTab {scenario} {index} />
    {:else if tab === 'story'}
      <StoryTab {scenario} {index} />
    {:else}
      <OwnRules>
        <RulesForm
          layer={{
            path: pointer('/scenarios', index, 'rules'),
            inherited: settleRules(editor.episode.rules),
            source: 'Episode',
          }}
        />
      </OwnRules>
    {/if}
  {/snippet}
</ScenarioTabs>
