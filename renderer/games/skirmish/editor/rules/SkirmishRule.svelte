<!-- @component One rule, with the controls that the battlegroups and the minor objectives need. -->
<script lang="ts">
  import { nameOf } from '../../../../../engine/editing/things';
  import type { MinorObjective, SkirmishEpisode } from '../../../../../engine/generated/skirmish';
  import { pointsOf } from '../../../../../engine/skirmish/content/profile';
  import type { SettledRules } from '../../../../../engine/skirmish/content/rules';
  import { SEATS } from '../../../../../engine/skirmish/table';
  import { useEditor } from '../../../../editor/context';
  import ChoiceField from '../../../../editor/fields/ChoiceField.svelte';
  import type { Layer } from '../../../../editor/rules/layer';
  import type { RuleEntry } from '../../../../editor/rules/rule-entry';
  import RuleRow from '../../../../editor/rules/RuleRow.svelte';

  const { rule, layer }: { rule: RuleEntry; layer: Layer<SettledRules> } = $props();

  const editor = useEditor<SkirmishEpisode>();

  const path = $derived(layer.path + rule.key);
  const seat = $derived(SEATS.find((each) => rule.key === `/${each}`));
  const minors = $derived((editor.get(path) ?? layer.inherited.minors) as MinorObjective[]);

  function toggle(minor: MinorObjective): void {
    const all = Object.keys(rule.choices!) as MinorObjective[];
    const chosen = all.filter((each) => minors.includes(each) !== (each === minor));
    const isUsual = all.every((each) => chosen.includes(each) === layer.inherited.minors.includes(each));
    editor.set('minor objectives', path, isUsual ? undefined : chosen);
  }
</script>

{#if seat}
  {const { episode } = $derived(editor)}
  {const usual = $derived(episode.battlegroups.find(({ id }) => id === layer.inherited[seat]))}
  <RuleRow {rule} {layer}>
    {#snippet control(field)}
      <ChoiceField
        {...field}
        options={episode.battlegroups.map((group) => ({
          value: group.id,
          label: `${nameOf(group)} (${pointsOf(episode, group)})`,
        }))}
        unset={usual ? nameOf(usual) : rule.open!.placeholder}
      />
    {/snippet}
  </RuleRow>
{:else if rule.key === '/minors'}
  <RuleRow {rule} {layer}>
    {#snippet control()}
      {#each Object.entries(rule.choices!) as [MinorObjective, string][] as [minor, name] (minor)}
        <label class="check">
          <input type="checkbox" checked={minors.includes(minor)} onchange={() => toggle(minor)} />{name}
        </label>
      {/each}
    {/snippet}
  </RuleRow>
{:else}
  <RuleRow {rule} {layer} />
{/if}
