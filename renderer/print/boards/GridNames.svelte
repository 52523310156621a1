<!-- @component The names of a board's columns and rows, round all four sides of a frame. -->
<script lang="ts">
  import { cellName, type Grid } from '../../../engine/core/grid';
  import { contains, grown } from '../../board/geometry';
  import { centreAt } from '../../board/layout';
  import { type Bounds, CELL_SIZE } from '../../board/scene';
  import type { OverlayProps } from './board-painting';
  import Lettering from './Lettering.svelte';

  interface Props extends Pick<OverlayProps, 'area' | 'scale'> {
    grid: Grid;
    frame: Bounds;
    font: (size: number) => string;
  }

  const { grid, frame, area, scale, font }: Props = $props();

  const names = $derived.by(() => {
    const columns = Array.from({ length: grid.width }, (_, column) => {
      const text = cellName(grid, column).slice(0, -1);
      return [
        { text, x: centreAt(grid, column, 0).x, y: frame.y - 19 },
        { text, x: centreAt(grid, column, grid.height - 1).x, y: frame.y + frame.height + 21 },
      ];
    });
    const rows = Array.from({ length: grid.height }, (_, row) =>
      [frame.x - 24, frame.x + frame.width + 24].map((x) => ({
        text: String(row + 1),
        x,
        y: centreAt(grid, 0, row).y,
      })),
    );
    return [...columns, ...rows].flat().filter((name) => contains(grown(area, CELL_SIZE / 4), name));
  });
</script>

{#each names as name (name)}
  <Lettering {...name} size={25} {scale} {font} />
{/each}
