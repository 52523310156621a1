<script lang="ts">
  import type { GridKind } from '../../../../../engine/core/grid';
  import { pointer } from '../../../../../engine/core/problems';
  import { count } from '../../../../../engine/core/words';
  import { featuresOf, tidied } from '../../../../../engine/expedition/editing/map/draft';
  import { withGridKind, withoutLink } from '../../../../../engine/expedition/editing/map/features';
  import SelectionPanel from '../../../../editor/canvas/SelectionPanel.svelte';
  import ChoiceField from '../../../../editor/fields/ChoiceField.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import IdField from '../../../../editor/fields/IdField.svelte';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import EntryRow from '../../../../editor/maps/EntryRow.svelte';
  import LabelFields from '../../../../editor/maps/LabelFields.svelte';
  import SizeRow from '../../../../editor/maps/SizeRow.svelte';
  import UnderlayFields from '../../../../editor/underlay/UnderlayFields.svelte';
  import { notify } from '../../../../shell/messages/notices.svelte';
  import { sealName } from '../../art/links';
  import PositionPanel from './PositionPanel.svelte';
  import type { Studio } from './studio.svelte';

  const { studio }: { studio: Studio } = $props();

  const GRIDS = [
    { value: 'square', label: 'Squares' },
    { value: 'hex', label: 'Hexes' },
  ];

  const { easel, selection, index, path, map, editor } = $derived(studio);
  const { links } = $derived(featuresOf(map));
  const isUntidy = $derived(editor.problems.within(path).length > 0 && tidied(map) !== map);

  function switchGrid(kind: string | undefined): void {
    const switched = withGridKind(map, kind as GridKind);
    const lost = featuresOf(map).walls.length - featuresOf(switched).walls.length;
    easel.write('grid', switched);
    if (lost > 0)
      notify(`${count(lost, 'wall')} had no place on the new grid. Undo brings back the old one.`);
  }
</script>

{#if easel.tool.id === 'select'}<SelectionPanel {selection} />{/if}
<PositionPanel {studio} />
{#if isUntidy}
  <button class="button small" onclick={() => easel.write('tidying', tidied(map))}>
    Remove what is out of place
  </button>
{/if}

<FieldGroup title="Map"><NameField list="maps" {index} /></FieldGroup>
<FieldGroup columns={2}>
  <ChoiceField path={pointer(path, 'grid')} label="Grid" options={GRIDS} onedit={switchGrid} />
  <ChoiceField path={pointer(path, 'theme')} label="Theme" />
</FieldGroup>
<SizeRow grid={easel.grid} cells="cells" />

<LabelFields {studio} />
{#if links.length > 0}
  <FieldGroup title="Links" folded={links.length > 8}>
    {#each links as [from, to], entry (entry)}
      {const name = $derived(`the link from ${from} to ${to}`)}
      <EntryRow
        sign={sealName(entry)}
        {name}
        onremove={() => easel.write(`removing ${name}`, withoutLink(map, entry))}
      >
        {from} to {to}
      </EntryRow>
    {/each}
  </FieldGroup>
{/if}

<UnderlayFields {index} />
<FieldGroup title="More" folded><IdField list="maps" {index} /></FieldGroup>
