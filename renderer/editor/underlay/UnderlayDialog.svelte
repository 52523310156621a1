<!-- @component Lays a picture under the open map, or under a new one if there is none. Without a file, aligns the map's own. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { pointer } from '../../../engine/core/problems';
  import { type DrawnMap, layUnder, type Mapped } from '../../../engine/editing/maps';
  import { addThing, listNamed, nameOf } from '../../../engine/editing/things';
  import { useEditor } from '../context';
  import AlignDialog, { type Aligned } from './AlignDialog.svelte';
  import { tracingOf } from './tracing.svelte';

  const { file, onclose }: { file?: File; onclose: () => void } = $props();

  const editor = useEditor<Mapped>();
  const underlay = editor.authoring.underlay!;
  const index = $derived(editor.place.indexIn('maps'));
  const map = $derived(
    editor.episode.maps[index] ?? (listNamed(editor.authoring, 'maps').create(editor.episode) as DrawnMap),
  );

  let isBoard = $state(untrack(() => map.art !== undefined && !map.art.tracingOnly));

  function apply({ picture, place, grid }: Aligned): void {
    const at = Math.max(0, index);
    const path = pointer('', 'maps', at);
    const change = (episode: Mapped): void => {
      if (episode.maps.length === 0) addThing(editor.authoring, episode, 'maps');
      layUnder(underlay, episode.maps[at], grid, {
        picture,
        ...place,
        ...(isBoard ? {} : { tracingOnly: true }),
      });
    };
    editor.edit(file ? 'laying a picture under the map' : 'aligning the picture', change, { place: path });
    editor.place.show(path);
    Object.assign(tracingOf(editor), { isShown: true, lost: undefined });
  }
</script>

<AlignDialog
  label="Fit the grid of {index < 0 ? 'a new map' : `“${nameOf(map)}”`} to the picture"
  origin={file ?? map.art?.picture ?? ''}
  grid={underlay.gridOf(map)}
  place={file ? undefined : map.art}
  isBlank={underlay.isBlank(map)}
  choosesKind={underlay.choosesKind}
  isMarked={(column, row) =>
    column < (map.rows[row]?.length ?? 0) && underlay.isMarked(map.rows[row][column])}
  onapply={apply}
  {onclose}
>
  <label class="check"><input type="checkbox" bind:checked={isBoard} />Keep it as the board’s art</label>
</AlignDialog>
