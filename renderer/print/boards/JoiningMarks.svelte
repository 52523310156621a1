<!-- @component Along one side of a part: the line of the join, arrows to line up, and the neighbour's number. -->
<script lang="ts">
  import { MARK_BAND } from '../../../engine/print/boards/faces';
  import { OVERLAP, type Side } from '../../../engine/print/boards/tiling';
  import type { Box } from '../../../engine/print/sizes';

  const { side, neighbour, shown }: { side: Side; neighbour: number; shown: Box } = $props();

  const isUpright = $derived(side === 'left' || side === 'right');
  /** A part is cut along its top and its left, and lies on the parts there. */
  const isCut = $derived(side === 'top' || side === 'left');
  const length = $derived(isUpright ? shown.height : shown.width);
  const x = $derived(shown.x + (side === 'right' ? shown.width : 0));
  const y = $derived(shown.y + (side === 'bottom' ? shown.height : 0));
  // Marks are drawn along the x axis. An upright side is turned to read upward, so inward is down for each that is cut.
  const transform = $derived(
    isUpright ? `translate(${x} ${y + length}) rotate(-90)` : `translate(${x} ${y})`,
  );
  const inward = $derived(isCut ? 1 : -1);
  const join = $derived((inward * OVERLAP) / 2);
  const line = $derived(`M${2 - MARK_BAND} ${join}H${length + MARK_BAND - 2}`);
</script>

<g {transform}>
  <path d={line} stroke="white" stroke-width="0.6" />
  <path d={line} stroke="black" stroke-width="0.6" stroke-dasharray={isCut ? undefined : '3 3'} />
  {#each [0.15, 0.5, 0.85] as share (share)}
    <!-- The two halves make a diamond across the join. -->
    <path d="M{share * length} {join - 5}l4 5l-4 5l-4 -5Z" fill="white" stroke="black" stroke-width="0.6" />
    <path d="M{share * length} {join - 5}v10l-4 -5Z" />
  {/each}
  <text x={length / 2} y={isCut ? -3 : 7.5}>
    {isCut
      ? `Cut along the solid line, and lay on part ${neighbour}`
      : `Part ${neighbour} lies on this edge, up to the dashes`}
  </text>
</g>

<style>
  text {
    font: 7.5px var(--plain);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
    fill: var(--ink);
  }
</style>
