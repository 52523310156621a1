<!-- @component Lays a picture under the open map, or under a new one if there is none. Without a file, aligns the map's own. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { pointer } from '../../../../../engine/core/problems';
  import { addThing, listNamed, nameOf } from '../../../../../engine/editing/things';
  import { isBlank, layUnder, outerGridOf } from '../../../../../engine/expedition/editing/underlay';
  import { NOTHING } from '../../../../../engine/expedition/map/board';
  import type { ExpeditionEpisode, MapContent } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import AlignDialog, { type Aligned } from '../../../../editor/underlay/AlignDialog.svelte';
  import { tracingOf } from './tracing.svelte';

  const { file, onclose }: { file?: File; onclose: () => void } = $props();

  const editor = useEditor<ExpeditionEpisode>();
  const index = $derived(editor.place.indexIn('maps'));
  const map = $derived(
    editor.episode.maps[index] ?? (listNamed(editor.authoring, 'maps').create(editor.episode) as MapContent),
  );

  let isBoard = $state(untrack(() => map.art !== undefined && !map.art.tracingOnly));

  function apply({ picture, place, grid }: Aligned): void {
    const at = Math.max(0, index);
    const path = pointer('', 'maps', at);
    const change = (episode: ExpeditionEpisode): void => {
      if (episode.maps.length === 0) addThing(editor.authoring, episode, 'maps');
      layUnder(episode.maps[at], grid, { picture, ...place, ...(isBoard ? {} : { tracingOnly: true }) });
    };
    editor.edit(file ? 'laying a picture under the map' : 'aligning the picture', change, { place: path });
    editor.place.show(path);
    Object.assign(tracingOf(editor), { isShown: true, lost: undefined });
  }
</script>

<AlignDialog
  label="Fit the grid of {index < 0 ? 'a new map' : `“${nameOf(map)}”`} to the picture"
  origin={file ?? map.art?.picture ?? ''}
  grid={outerGridOf(map)}
  place={file ? undefined : map.art}
  isBlank={isBlank(map)}
  isMarked={(column, row) => (map.rows[row]?.[column] ?? NOTHING) !== NOTHING}
  onapply={apply}
  {onclose}
>
  <label class="check"><input type="checkbox" bind:checked={isBoard} />Keep it as the board’s art</label>
</AlignDialog>
