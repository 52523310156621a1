<script lang="ts">
  import { draftGrid } from '../../../../../engine/expedition/editing/map/draft';
  import type { ExpeditionEpisode, MapContent } from '../../../../../engine/generated/expedition';
  import Palette from '../../../../editor/canvas/Palette.svelte';
  import { useEditor } from '../../../../editor/context';
  import MapWorkbench from '../../../../editor/maps/MapWorkbench.svelte';
  import GenerateDialog from './GenerateDialog.svelte';
  import { SWATCH_GROUPS } from './inks';
  import MapCanvas from './MapCanvas.svelte';
  import MapInspector from './MapInspector.svelte';
  import MapResizer from './MapResizer.svelte';
  import { studioOf } from './studio.svelte';
  import SwatchPicture from './SwatchPicture.svelte';

  const studio = studioOf(useEditor<ExpeditionEpisode>());

  function sizeOf(map: MapContent): string {
    const { kind, width, height } = draftGrid(map);
    return `${width} × ${height} ${kind === 'hex' ? 'hexes' : 'squares'}`;
  }
</script>

<MapWorkbench {studio} {sizeOf} about="A map is the road from an entry to a target.">
  {#snippet palette()}
    <Palette
      groups={SWATCH_GROUPS}
      chosen={studio.swatch}
      isIdle={!studio.easel.tool.paints}
      onchoose={(swatch) => studio.choose(swatch)}
    >
      {#snippet picture(ink)}<SwatchPicture {ink} />{/snippet}
    </Palette>
  {/snippet}
  {#snippet canvas()}<MapCanvas {studio} />{/snippet}
  {#snippet inspector()}<MapInspector {studio} />{/snippet}
  {#snippet generator(onclose)}<GenerateDialog {onclose} />{/snippet}
  {#snippet resizer(onclose)}<MapResizer {studio} {onclose} />{/snippet}
</MapWorkbench>
