<!-- @component A whole board, with the outlines and the numbers of its parts if it is given a tiling. -->
<script lang="ts">
  import { coreOf, type Tiling } from '../../../engine/print/boards/tiling';
  import { middleOf, overlapOf } from '../../board/geometry';
  import { type OverlayProps, playingSize } from './board-painting';
  import BoardView from './BoardView.svelte';

  const { art, scale, ink, tiling }: Pick<OverlayProps, 'art' | 'scale' | 'ink'> & { tiling?: Tiling } =
    $props();

  const size = $derived(playingSize(art));
  /** One point of the plan, in points of the board. */
  const point = $derived(art.scale / scale);
  const cores = $derived(
    tiling?.parts.map((part) => overlapOf(coreOf(tiling, part), { x: 0, y: 0, ...size })!) ?? [],
  );
  const radius = $derived((cores.length > 30 ? 6 : 8) * point);
</script>

<div class="plan">
  <BoardView {art} area={art.sheet} {scale} {ink} />
  <svg viewBox="0 0 {size.width} {size.height}">
    {#each cores as core (core)}
      <rect {...core} fill="none" stroke="white" stroke-width={2 * point} />
      <rect {...core} fill="none" stroke="black" stroke-width={0.8 * point} />
    {/each}
    {#each cores.map(middleOf) as { x, y }, index (index)}
      <circle cx={x} cy={y} r={radius} fill="white" stroke="black" stroke-width={0.6 * point} />
      <text {x} y={y + radius * 0.38} font-size={radius * 1.15}>{index + 1}</text>
    {/each}
  </svg>
</div>

<style>
  .plan {
    position: relative;
    width: fit-content;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  text {
    font-family: var(--plain);
    font-weight: 700;
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }
</style>
