<!-- @component An ink as the chart draws it. -->
<script lang="ts">
  import type { Ink } from '../../../../../engine/expedition/editing/map/painting';
  import { drawAt } from '../../../../board/art/brush';
  import { drawMarker } from '../../../../board/art/tokens';
  import { centreOf } from '../../../../board/layout';
  import { loadEmblems } from '../../../../ui/emblems';
  import Painting from '../../../../ui/Painting.svelte';
  import { expeditionTerrain } from '../../art/terrain';
  import { TOKEN_LOOKS } from '../../looks';

  const { ink }: { ink: Ink } = $props();

  /** In board units: a little less than a cell, so that the picture is large. */
  const SIDE = 92;
  const MIDDLE_CELL = 4;

  const look = $derived(ink.token && TOKEN_LOOKS[ink.token]);
  const terrain = $derived(
    expeditionTerrain({ id: 'swatch', name: '', grid: 'square', rows: ['###', `#${ink.symbol}#`, '###'] }),
  );

  function paint(context: CanvasRenderingContext2D, width: number): void {
    const centre = centreOf(terrain.grid, MIDDLE_CELL);
    const area = { x: centre.x - SIDE / 2, y: centre.y - SIDE / 2, width: SIDE, height: SIDE };
    context.scale(width / SIDE, width / SIDE);
    context.translate(-area.x, -area.y);
    terrain.paint(context, area);
    if (look) drawAt(context, centre, () => drawMarker(context, { cell: MIDDLE_CELL, ...look }));
  }
</script>

{#await Promise.all([terrain.ready, loadEmblems(look ? [look.emblem] : [])]) then}<Painting {paint} />{/await}
