<!-- @component The place names of the open map. -->
<script lang="ts" generics="Content extends DrawnMap, Of extends Mapped<Content>">
  import { pointer } from '../../../engine/core/problems';
  import { type DrawnMap, type Mapped, withoutLabel } from '../../../engine/editing/maps';
  import FieldGroup from '../fields/FieldGroup.svelte';
  import TextField from '../fields/TextField.svelte';
  import EntryRow from './EntryRow.svelte';
  import type { MapStudio } from './map-studio.svelte';

  const { studio }: { studio: MapStudio<Content, Of> } = $props();

  const { easel, editor, map, path } = $derived(studio);

  /** Typing a label is over when Enter or Escape is pressed, and the keys are the map's again. */
  function returnToMap(event: KeyboardEvent): void {
    if (event.target instanceof HTMLInputElement && ['Enter', 'Escape'].includes(event.key))
      void editor.place.goTo(path);
  }
</script>

{#if map.labels?.length}
  <FieldGroup title="Labels" folded={false}>
    {#each map.labels as { at }, entry (entry)}
      {const name = $derived(`the label on ${at}`)}
      <div role="presentation" data-path={pointer(path, 'labels', entry)} onkeydown={returnToMap}>
        <EntryRow sign={at} {name} onremove={() => easel.write(`removing ${name}`, withoutLabel(map, entry))}>
          <TextField path={pointer(path, 'labels', entry, 'text')} label="Label on {at}" bare />
        </EntryRow>
      </div>
    {/each}
  </FieldGroup>
{/if}
