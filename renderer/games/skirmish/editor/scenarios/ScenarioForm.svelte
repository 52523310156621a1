<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import type { SkirmishEpisode } from '../../../../../engine/generated/skirmish';
  import { settleRules } from '../../../../../engine/skirmish/content/rules';
  import { useEditor } from '../../../../editor/context';
  import OwnRules from '../../../../editor/rules/OwnRules.svelte';
  import { changedIn } from '../../../../editor/rules/rule-entry';
  import RuleColumns from '../../../../editor/rules/RuleColumns.svelte';
  import ScenarioTabs from '../../../../editor/scenarios/ScenarioTabs.svelte';
  import { CORE_GROUPS, CORE_RULES } from '../rules/rule-guide';
  import SkirmishRule from '../rules/SkirmishRule.svelte';
  import BattleTab from './BattleTab.svelte';
  import StoryTab from './StoryTab.svelte';

  const { index }: { index: number } = $props();

  const editor = useEditor<SkirmishEpisode>();

  const path = $derived(pointer('/scenarios', index));
  const scenario = $derived(editor.episode.scenarios![index]);
  const layer = $derived({
    path: `${path}/rules`,
    inherited: settleRules(editor.episode.rules),
    source: 'Episode' as const,
  });
  const changes = $derived(changedIn(scenario.rules, CORE_RULES).length);
  const tabs = $derived([
    { value: 'battle', label: 'Battle' },
    { value: 'story', label: 'Story', fields: ['description', 'story', 'author'] },
    {
      value: 'rules',
      label: changes > 0 ? `Own rules (${changes})` : 'Own rules',
      fields: CORE_RULES.map(({ key }) => `rules${key}`),
    },
  ]);
</script>

<ScenarioTabs {index} {tabs}>
  {#snippet children(tab)}
    {#if tab === 'battle'}
      <BattleTab {index} {scenario} {layer} />
    {:else if tab === 'story'}
      <StoryTab {path} {scenario} />
    {:else}
      <OwnRules>
        <RuleColumns groups={CORE_GROUPS}>
          {#snippet row(rule)}<SkirmishRule {rule} {layer} />{/snippet}
        </RuleColumns>
      </OwnRules>
    {/if}
  {/snippet}
</ScenarioTabs>
