<!-- @component What is not paint on a printed map. -->
<script lang="ts">
  import { cellNamed } from '../../../../../engine/core/grid';
  import { contains, grown, middleOf, overlapOf } from '../../../../board/geometry';
  import { centreOf } from '../../../../board/layout';
  import { CELL_SIZE } from '../../../../board/scene';
  import type { OverlayProps } from '../../../../print/boards/board-painting';
  import { FONTS } from '../../art/ink';
  import { LABEL_SIZE } from '../../art/plan';
  import { TOKEN_LOOKS } from '../../looks';
  import Emblem from './Emblem.svelte';
  import Lettering, { legibleSize } from '../../../../print/boards/Lettering.svelte';
  import LineMap from './LineMap.svelte';
  import type { MapArt } from './map-art';
  import MapFrame from './MapFrame.svelte';

  const { art, area, scale, ink, isSetUp }: OverlayProps<MapArt> = $props();

  const isLow = $derived(ink === 'low');
  const { grid } = $derived(art.plan.roads);
  const labels = $derived(art.plan.labels.filter(({ box }) => overlapOf(grown(box, LABEL_SIZE), area)));
  const tokens = $derived(
    (art.map.tokens ?? []).filter(({ at }) =>
      contains(grown(area, CELL_SIZE), centreOf(grid, cellNamed(grid, at))),
    ),
  );
  const leading = $derived(legibleSize(LABEL_SIZE, scale) ?? 0);
</script>

{#if isLow || !art.isChart}
  <MapFrame {art} {area} {scale} />
{/if}
{#if isLow}
  <LineMap {art} {area} {scale} />
{/if}
{#each labels as { lines, box } (box)}
  {const { x, y } = $derived(middleOf(box))}
  {#each lines as text, line (line)}
    <Lettering
      {text}
      {x}
      y={y + (line - (lines.length - 1) / 2) * leading}
      size={LABEL_SIZE}
      {scale}
      font={FONTS.italic}
      halo={isLow ? 'white' : '#f1e6c4'}
      widest={box.width}
    />
  {/each}
{/each}
{#each tokens as { at, kind } (at)}
  {const { x, y } = $derived(centreOf(grid, cellNamed(grid, at)))}
  {const { colour, emblem } = $derived(TOKEN_LOOKS[kind])}
  {#if !isSetUp}
    <!-- The set-up names this tile, and the pages may have had no room for the border's letters. -->
    <Lettering text={at} {x} {y} size={24} {scale} font={FONTS.italic} colour="#7a6648" />
  {:else}
    <g transform="translate({x} {y})">
      <rect
        x="-35"
        y="-35"
        width="70"
        height="70"
        rx="12"
        fill={isLow ? 'white' : colour}
        stroke="#1a120c"
        stroke-width="3"
      />
      <Emblem name={emblem} size={54} fill={isLow ? colour : '#fff6df'} />
    </g>
  {/if}
{/each}
