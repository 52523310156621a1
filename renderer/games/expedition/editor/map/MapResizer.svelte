<script lang="ts">
  import { cellName, cellNamed, type Grid, NO_CELL } from '../../../../../engine/core/grid';
  import type { Margins } from '../../../../../engine/editing/grid/resizing';
  import { cellOf, spotOf } from '../../../../../engine/editing/grid/spots';
  import { draftGrid } from '../../../../../engine/expedition/editing/map/draft';
  import { resized } from '../../../../../engine/expedition/editing/map/resize';
  import ResizeDialog from '../../../../editor/canvas/ResizeDialog.svelte';
  import type { Studio } from './studio.svelte';

  const { studio, onclose }: { studio: Studio; onclose: () => void } = $props();

  function foresee(margins: Margins): { grid: Grid; lost: number } {
    const { map, lost } = resized(studio.map, margins);
    return { grid: draftGrid(map), lost };
  }

  function resize(margins: Margins): void {
    const { easel, positions } = studio;
    const { map, motion } = resized(studio.map, margins);
    const [before, after] = [easel.grid, draftGrid(map)];
    const pieces = Object.entries(positions.on(map)).flatMap(([at, id]) => {
      const cell = cellOf(after, motion(spotOf(before, cellNamed(before, at))));
      return cell === NO_CELL ? [] : [[cellName(after, cell), id]];
    });
    positions.set(map, Object.fromEntries(pieces));
    easel.write('resizing', map);
    onclose();
  }
</script>

<ResizeDialog grid={studio.easel.grid} {foresee} onresize={resize} {onclose} />
