<!-- @component A plain border with the names of the map, its columns and its rows. -->
<script lang="ts">
  import type { OverlayProps } from '../../../../print/boards/board-painting';
  import GridNames from '../../../../print/boards/GridNames.svelte';
  import Lettering from '../../../../print/boards/Lettering.svelte';
  import { FONTS } from '../../art/ink';
  import type { MapArt } from './map-art';

  const { art, area, scale }: Pick<OverlayProps<MapArt>, 'art' | 'area' | 'scale'> = $props();

  const { frame, plan } = $derived(art);
  const title = $derived({ x: frame.x + frame.width / 2, y: frame.y - 50 });
</script>

<rect {...frame} fill="none" stroke="black" stroke-width="1.5" />
<GridNames grid={plan.roads.grid} {frame} {area} {scale} font={FONTS.bold} />
{#if area.y < frame.y}
  <Lettering text={plan.name} {...title} size={28} {scale} font={FONTS.title} widest={frame.width} />
{/if}
