<!-- @component Where a scenario is played, and by whom. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import type { FullScenario } from '../../../../../engine/expedition/content/scenarios';
  import type { ExpeditionEpisode } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import Field from '../../../../editor/fields/Field.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import IdField from '../../../../editor/fields/IdField.svelte';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import TextField from '../../../../editor/fields/TextField.svelte';
  import { find } from '../../../../editor/references/find';
  import ShelfOptions from '../../../../editor/references/ShelfOptions.svelte';
  import MapPreview from '../../setup/MapPreview.svelte';
  import CastList from './CastList.svelte';
  import { drawable } from './drawable';

  const { scenario, index }: { scenario: FullScenario; index: number } = $props();

  const editor = useEditor<ExpeditionEpisode>();

  const at = (field: string): string => pointer('/scenarios', index, field);
  const found = $derived(find(editor, 'maps', scenario.map));
  // Derived apart, so that the chart is painted again only when the map itself changes.
  const content = $derived(found?.content);
  const map = $derived(content && drawable(content));
  const owner = $derived(found?.episode.id);
  const ownIndex = $derived(content ? editor.episode.maps.indexOf(content) : -1);
</script>

<div class="form">
  <NameField list="scenarios" {index} />
  <TextField
    path={at('description')}
    label="Description"
    placeholder="A sentence for the set-up screen."
    multiline
  />
  <CastList path={at('party')} shelf="champions" cast={scenario.party} />
  <CastList path={at('opponents')} shelf="opponents" cast={scenario.opponents} />
  <FieldGroup title="More" folded>
    <IdField list="scenarios" {index} hint="How saved games and the command line know it." />
  </FieldGroup>
</div>
<div class="map">
  <Field path={at('map')} label="Map">
    {#snippet children(attributes)}
      <div class="choice">
        <select
          {...attributes}
          value={found?.id ?? ''}
          onchange={({ currentTarget }) => editor.set('map', at('map'), currentTarget.value)}
        >
          {#if !found}<option value="" disabled>Choose a map…</option>{/if}
          <ShelfOptions shelves={['maps']} />
        </select>
        {#if ownIndex >= 0}<button
            class="button small"
            onclick={() => editor.place.show(pointer('/maps', ownIndex))}
          >
            Edit the map
          </button>{/if}
      </div>
    {/snippet}
  </Field>
  <div class="chart">
    {#if map}<MapPreview {map} {owner} />{/if}
  </div>
</div>

<style>
  .form,
  .map {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55rem;
    padding: 0.7rem 1rem;
  }

  .form {
    align-content: start;
    overflow-y: auto;
  }

  .map {
    grid-template-rows: auto minmax(0, 1fr);
    padding-left: 0.3rem;
  }

  .choice {
    display: flex;
    gap: 0.5rem;
  }

  select {
    flex: 1;
  }

  .chart {
    position: relative;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.55rem;
    background: #17110c;
  }
</style>
