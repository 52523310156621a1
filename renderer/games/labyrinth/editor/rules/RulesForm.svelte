<!-- @component Every rule, for the episode, a scenario or a variant. -->
<script lang="ts">
  import { nameOf } from '../../../../../engine/editing/things';
  import type { LabyrinthEpisode } from '../../../../../engine/generated/labyrinth';
  import type { SettledRules } from '../../../../../engine/labyrinth/content/rules';
  import { useEditor } from '../../../../editor/context';
  import ChoiceField from '../../../../editor/fields/ChoiceField.svelte';
  import { find } from '../../../../editor/references/find';
  import ReferenceField from '../../../../editor/references/ReferenceField.svelte';
  import type { Layer } from '../../../../editor/rules/layer';
  import RuleColumns from '../../../../editor/rules/RuleColumns.svelte';
  import RuleRow from '../../../../editor/rules/RuleRow.svelte';
  import Picks from '../Picks.svelte';
  import { RULE_GROUPS } from './rule-guide';

  const { layer }: { layer: Layer<SettledRules> } = $props();

  const editor = useEditor<LabyrinthEpisode>();

  const { box, pedestalObject, libraryScrolls } = $derived(layer.inherited);
  const boxes = $derived(
    (editor.episode.boxes ?? []).map((each) => ({ value: each.id, label: nameOf(each) })),
  );
  const pedestal = $derived(pedestalObject && find(editor, 'objects', pedestalObject)?.content.name);
</script>

<RuleColumns groups={RULE_GROUPS}>
  {#snippet row(rule)}
    {#if rule.key === '/libraryScrolls'}
      <div class="scrolls">
        <Picks
          path={layer.path + rule.key}
          shelves={['objects']}
          title={rule.name}
          add="Add a scroll"
          fallback={libraryScrolls}
          usual={rule.meaning}
          takesNeutrals
        />
      </div>
    {:else if rule.key === '/pedestalObject'}
      <RuleRow {rule} {layer}>
        {#snippet control(field)}<ReferenceField
            {...field}
            shelves={['objects']}
            unset={pedestal ?? 'Nothing'}
          />{/snippet}
      </RuleRow>
    {:else if rule.key === '/box'}
      <RuleRow {rule} {layer}>
        {#snippet control(field)}
          <ChoiceField
            {...field}
            options={boxes}
            unset={boxes.find(({ value }) => value === box)?.label ?? rule.open?.placeholder}
          />
        {/snippet}
      </RuleRow>
    {:else}
      <RuleRow {rule} {layer} />
    {/if}
  {/snippet}
</RuleColumns>

<style>
  .scrolls {
    padding: 0.35rem 0.2rem 0.5rem 0.8rem;
    border-radius: 0.3rem;
    background: #ffffff07;
  }
</style>
