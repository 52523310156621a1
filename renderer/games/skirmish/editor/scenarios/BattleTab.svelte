<!-- @component Where a scenario is fought, for what and by whom, beside its map as it is set out. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { count } from '../../../../../engine/core/words';
  import { nameOf } from '../../../../../engine/editing/things';
  import type { Scenario, SkirmishEpisode } from '../../../../../engine/generated/skirmish';
  import { sizeErrors } from '../../../../../engine/skirmish/checks/signs';
  import { DEPLOYMENTS, lastTurnOf, type SettledRules } from '../../../../../engine/skirmish/content/rules';
  import { DEPLOYMENT_NAMES, OBJECTIVE_NAMES } from '../../../../../engine/skirmish/text/names';
  import { useEditor } from '../../../../editor/context';
  import CheckField from '../../../../editor/fields/CheckField.svelte';
  import ChoiceField from '../../../../editor/fields/ChoiceField.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import IdField from '../../../../editor/fields/IdField.svelte';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import FormColumn from '../../../../editor/parts/FormColumn.svelte';
  import type { Layer } from '../../../../editor/rules/layer';
  import MapPicture from '../../art/MapPicture.svelte';
  import { BATTLE } from '../rules/rule-guide';
  import SkirmishRule from '../rules/SkirmishRule.svelte';

  const { index, scenario, layer }: { index: number; scenario: Scenario; layer: Layer<SettledRules> } =
    $props();

  const editor = useEditor<SkirmishEpisode>();

  const path = $derived(pointer('/scenarios', index));
  const { maps, id } = $derived(editor.episode);
  const nth = $derived(maps.findIndex((each) => each.id === scenario.map));
  const map = $derived(maps[nth]);
  const rules = $derived({ ...layer.inherited, ...scenario.rules });
  // Each is derived by itself, so that typing a name does not paint the map again.
  const { objective, zoneDepth } = $derived(rules);
  const hasMining = $derived(rules.minors.includes('mining'));
  const spots = $derived({ objective, zoneDepth, minors: hasMining ? ['mining' as const] : [] });
</script>

<FormColumn>
  <FieldGroup columns={2}>
    <NameField list="scenarios" {index} />
    <ChoiceField
      path="{path}/map"
      label="Map"
      options={maps.map((each) => ({ value: each.id, label: nameOf(each) }))}
    />
  </FieldGroup>
  <div class="rules">
    {#each BATTLE.rules as rule (rule.key)}<SkirmishRule {rule} {layer} />{/each}
  </div>
  <CheckField
    path="{path}/placeTerrain"
    label="The players place the terrain"
    hint="Leave the map bare. They furnish it on the set-up screen."
  />
  <FieldGroup title="More" folded>
    <IdField list="scenarios" {index} hint="How saved games and the command line know it." />
  </FieldGroup>
</FormColumn>

{#if map && sizeErrors(map, '').length === 0}
  <figure>
    <div><MapPicture {map} rules={spots} episode={id} /></div>
    <figcaption>
      <span>
        {OBJECTIVE_NAMES[objective]}, deployed as {DEPLOYMENT_NAMES[DEPLOYMENTS[objective]]}, for {count(
          lastTurnOf(rules, !map.open),
          'turn',
        )}.
      </span>
      <button class="button small" onclick={() => editor.place.goTo(pointer('/maps', nth))}>
        Edit the map
      </button>
    </figcaption>
  </figure>
{/if}

<style>
  .rules {
    display: grid;
    gap: 0.2rem;
  }

  figure {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.6rem;
    margin: 0;
    padding: 1rem;
  }

  figure > div {
    position: relative;
  }

  figcaption {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
  }

  .button {
    flex: none;
  }
</style>
