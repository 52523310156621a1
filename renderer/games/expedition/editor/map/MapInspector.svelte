<script lang="ts">
  import type { GridKind } from '../../../../../engine/core/grid';
  import { pointer } from '../../../../../engine/core/problems';
  import { count } from '../../../../../engine/core/words';
  import { featuresOf, tidied } from '../../../../../engine/expedition/editing/map/draft';
  import { withGridKind, withoutEntry } from '../../../../../engine/expedition/editing/map/features';
  import SelectionPanel from '../../../../editor/canvas/SelectionPanel.svelte';
  import ChoiceField from '../../../../editor/fields/ChoiceField.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import IdField from '../../../../editor/fields/IdField.svelte';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import TextField from '../../../../editor/fields/TextField.svelte';
  import { notify } from '../../../../shell/notices.svelte';
  import { sealName } from '../../chart/links';
  import UnderlayFields from '../underlay/UnderlayFields.svelte';
  import PositionPanel from './PositionPanel.svelte';
  import type { Studio } from './studio.svelte';

  const { studio, onresize }: { studio: Studio; onresize: () => void } = $props();

  const GRIDS = [
    { value: 'square', label: 'Squares' },
    { value: 'hex', label: 'Hexes' },
  ];

  const { easel, selection, index, path, map, editor } = $derived(studio);
  const { links, labels } = $derived(featuresOf(map));
  const isUntidy = $derived(editor.problems.within(path).length > 0 && tidied(map) !== map);

  function switchGrid(kind: string | undefined): void {
    const switched = withGridKind(map, kind as GridKind);
    const lost = featuresOf(map).walls.length - featuresOf(switched).walls.length;
    easel.write('grid', switched);
    if (lost > 0)
      notify(`${count(lost, 'wall')} had no place on the new grid. Undo brings back the old one.`);
  }

  /** Typing a label is over when Enter or Escape is pressed, and the keys are the map's again. */
  function returnToMap(event: KeyboardEvent): void {
    if (event.target instanceof HTMLInputElement && ['Enter', 'Escape'].includes(event.key))
      void editor.place.goTo(path);
  }
</script>

{#snippet remover(list: 'links' | 'labels', entry: number, name: string)}
  <button
    class="tool"
    aria-label="Remove {name}"
    onclick={() => easel.write(`removing ${name}`, withoutEntry(map, list, entry))}
  >
    ✕
  </button>
{/snippet}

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
<div class="row">
  <span>{easel.grid.width} × {easel.grid.height} cells</span>
  <button class="button small" onclick={onresize}>Resize…</button>
</div>

{#if labels.length > 0}
  <FieldGroup title="Labels" folded={false}>
    {#each labels as { at }, entry (entry)}
      <div class="row" role="presentation" data-path={pointer(path, 'labels', entry)} onkeydown={returnToMap}>
        <b>{at}</b>
        <span><TextField path={pointer(path, 'labels', entry, 'text')} label="Label on {at}" bare /></span>
        {@render remover('labels', entry, `the label on ${at}`)}
      </div>
    {/each}
  </FieldGroup>
{/if}
{#if links.length > 0}
  <FieldGroup title="Links" folded={links.length > 8}>
    {#each links as [from, to], entry (entry)}
      <div class="row link">
        <b>{sealName(entry)}</b>
        <span>{from} to {to}</span>
        {@render remover('links', entry, `the link from ${from} to ${to}`)}
      </div>
    {/each}
  </FieldGroup>
{/if}

<UnderlayFields {index} />
<FieldGroup title="More" folded><IdField list="maps" {index} /></FieldGroup>

<style>
  .row {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  .link {
    margin-block: -0.25rem;
  }

  b {
    min-width: 1.9rem;
    color: var(--muted);
    font-weight: 500;
  }

  span {
    flex: 1;
    min-width: 0;
  }
</style>
