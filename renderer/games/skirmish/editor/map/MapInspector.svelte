<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import SelectionPanel from '../../../../editor/canvas/SelectionPanel.svelte';
  import CheckField from '../../../../editor/fields/CheckField.svelte';
  import ChoiceField from '../../../../editor/fields/ChoiceField.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import IdField from '../../../../editor/fields/IdField.svelte';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import LabelFields from '../../../../editor/maps/LabelFields.svelte';
  import SizeRow from '../../../../editor/maps/SizeRow.svelte';
  import UnderlayFields from '../../../../editor/underlay/UnderlayFields.svelte';
  import { tidied } from '../../../../../engine/skirmish/editing/map/tidying';
  import type { Studio } from './studio.svelte';
  import Suitability from './Suitability.svelte';

  const { studio }: { studio: Studio } = $props();

  const { easel, selection, index, path, map, editor } = $derived(studio);
  const isUntidy = $derived(editor.problems.within(path).length > 0 && !easel.stroke && tidied(map) !== map);
</script>

{#if easel.tool.id === 'select'}<SelectionPanel {selection} />{/if}
{#if isUntidy}
  <button class="button small" onclick={() => easel.write('tidying', tidied(map))}>
    Remove what is out of place
  </button>
{/if}

<FieldGroup title="Map">
  <NameField list="maps" {index} />
  <ChoiceField path={pointer(path, 'theme')} label="Theme" />
  <CheckField path={pointer(path, 'open')} label="In the open" />
</FieldGroup>
<SizeRow grid={easel.grid} cells="squares" />

<Suitability {studio} />
<LabelFields {studio} />
<UnderlayFields {index} />
<FieldGroup title="More" folded><IdField list="maps" {index} /></FieldGroup>
