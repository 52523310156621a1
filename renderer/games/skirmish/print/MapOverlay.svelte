<!-- @component What is not paint on a printed map: the names of its squares and its places. -->
<script lang="ts">
  import { cellNamed, NO_CELL } from '../../../../engine/core/grid';
  import { boldFont, IVORY, SOOT } from '../../../board/art/lettering';
  import { contains, grown } from '../../../board/geometry';
  import { centreOf } from '../../../board/layout';
  import { CELL_SIZE } from '../../../board/scene';
  import type { OverlayProps } from '../../../print/boards/board-painting';
  import GridNames from '../../../print/boards/GridNames.svelte';
  import Lettering from '../../../print/boards/Lettering.svelte';
  import type { MapArt } from './map-art';

  const { art, area, scale, ink }: OverlayProps<MapArt> = $props();

  const LABEL = { size: 30, widest: 460 };
  const labelFont = (size: number): string => `italic 700 ${size}px Alegreya, serif`;

  const { grid, content } = $derived(art.board);
  // A sample for the key shows its square alone.
  const labels = $derived(
    (area.width > CELL_SIZE ? (content.labels ?? []) : [])
      .map(({ at, text }) => ({ text, cell: cellNamed(grid, at) }))
      .flatMap(({ text, cell }) => (cell === NO_CELL ? [] : { text, ...centreOf(grid, cell) }))
      .filter((label) => contains(grown(area, LABEL.widest / 2), label)),
  );
  const [colour, halo] = $derived(ink === 'low' ? [SOOT, 'white'] : [IVORY, SOOT]);
</script>

<GridNames {grid} frame={art.terrain.bounds} {area} {scale} font={boldFont} />
{#each labels as label (label)}
  <Lettering {...label} {...LABEL} {scale} font={labelFont} {colour} {halo} />
{/each}
