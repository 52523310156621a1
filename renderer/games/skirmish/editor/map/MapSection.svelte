<script lang="ts">
  import type { Grid } from '../../../../../engine/core/grid';
  import type { Margins } from '../../../../../engine/editing/grid/resizing';
  import type { MapContent, SkirmishEpisode } from '../../../../../engine/generated/skirmish';
  import { resized } from '../../../../../engine/skirmish/editing/map/clips';
  import { gridOf } from '../../../../../engine/skirmish/map/board';
  import Palette from '../../../../editor/canvas/Palette.svelte';
  import ResizeDialog from '../../../../editor/canvas/ResizeDialog.svelte';
  import { useEditor } from '../../../../editor/context';
  import MapWorkbench from '../../../../editor/maps/MapWorkbench.svelte';
  import SwatchPicture from '../../art/SwatchPicture.svelte';
  import GenerateDialog from './GenerateDialog.svelte';
  import { SWATCH_GROUPS } from './inks';
  import MapCanvas from './MapCanvas.svelte';
  import MapInspector from './MapInspector.svelte';
  import { studioOf } from './studio.svelte';

  const studio = studioOf(useEditor<SkirmishEpisode>());
  const { easel } = studio;

  function sizeOf(map: MapContent): string {
    const { width, height } = gridOf(map);
    return `${width} × ${height} squares`;
  }

  function foresee(margins: Margins): { grid: Grid; lost: number } {
    const { map, lost } = resized(studio.map, margins);
    return { grid: gridOf(map), lost };
  }
</script>

<MapWorkbench {studio} {sizeOf} about="A map is a dungeon of rooms and hallways, or a field in the open.">
  {#snippet palette()}
    <Palette
      groups={SWATCH_GROUPS}
      chosen={studio.swatch}
      isIdle={!easel.tool.paints}
      onchoose={(swatch) => studio.choose(swatch)}
    >
      {#snippet picture({ look, sign })}
        <SwatchPicture swatch={look} size="100%" />
        {#if sign}<b>{sign}</b>{/if}
      {/snippet}
    </Palette>
  {/snippet}
  {#snippet canvas()}<MapCanvas {studio} />{/snippet}
  {#snippet inspector()}<MapInspector {studio} />{/snippet}
  {#snippet generator(onclose)}<GenerateDialog {onclose} />{/snippet}
  {#snippet resizer(onclose)}
    <ResizeDialog
      grid={easel.grid}
      {foresee}
      onresize={(margins) => (easel.write('resizing', resized(studio.map, margins).map), onclose())}
      {onclose}
    />
  {/snippet}
</MapWorkbench>

<style>
  b {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: #fff;
    text-shadow: 0 0 3px #000;
  }
</style>
