<!-- @component A plain border with the names of the map, its columns and its rows. -->
<script lang="ts">
  import { cellName } from '../../../../../engine/core/grid';
  import { contains, grown } from '../../../../board/geometry';
  import { centreAt } from '../../../../board/layout';
  import { CELL_SIZE } from '../../../../board/scene';
  import type { OverlayProps } from '../../../../print/boards/board-painting';
  import { FONTS } from '../../chart/ink';
  import Lettering from './Lettering.svelte';
  import type { MapArt } from './map-art';

  const { art, area, scale }: Pick<OverlayProps<MapArt>, 'art' | 'area' | 'scale'> = $props();

  const { frame, plan } = $derived(art);
  const title = $derived({ x: frame.x + frame.width / 2, y: frame.y - 50 });
  const names = $derived.by(() => {
    const { grid } = plan.roads;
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

<rect {...frame} fill="none" stroke="black" stroke-width="1.5" />
{#each names as name (name)}
  <Lettering {...name} size={25} {scale} font={FONTS.bold} />
{/each}
{#if area.y < frame.y}
  <Lettering text={plan.name} {...title} size={28} {scale} font={FONTS.title} widest={frame.width} />
{/if}
