<!-- @component A diagram of a layout, filling its parent: each place with its capacity, and each seat's line. -->
<script lang="ts">
  import type { Layout } from '../../../../engine/generated/labyrinth';
  import { type Seat, seatsFor } from '../../../../engine/labyrinth/content/seats';
  import { buildBoard, lineCoordinates } from '../../../../engine/labyrinth/rooms/board';
  import { ROOM_SIZE } from '../../../../engine/labyrinth/rooms/plan';
  import { LIVERIES, liveryOf } from '../looks';

  interface Props {
    layout: Layout;
    seats?: readonly Seat[];
    /** Dark lines on white. */
    onPaper?: boolean;
  }

  const { layout, seats = seatsFor(layout.lines.length, false), onPaper = false }: Props = $props();

  const { grid, origin, lines } = $derived(buildBoard(layout));
  const middle = ROOM_SIZE / 2;
</script>

<svg
  class={{ paper: onPaper }}
  viewBox="{origin.x - 0.2} {origin.y - 0.2} {grid.width + 0.4} {grid.height + 0.4}"
  role="img"
  aria-label="{layout.name}: {layout.places.length} rooms and {layout.lines.length} starting lines"
>
  {#each layout.places as { x, y, capacity, objectsOnly }, place (place)}
    <g transform="translate({x} {y})">
      <rect class="room" x="0.08" y="0.08" width={ROOM_SIZE - 0.16} height={ROOM_SIZE - 0.16} rx="0.25" />
      {#if objectsOnly}
        <rect class="hub" x={middle - 1.2} y={middle - 1.2} width="2.4" height="2.4" rx="0.2" />
      {:else if capacity > 0}
        <circle class="hub" cx={middle} cy={middle} r="1.35" />
      {/if}
      <text class="capacity" transform="translate({middle} {middle + 0.62}) scale(0.1)">
        {capacity || '–'}
      </text>
      <text class="place" transform="translate(0.4 1.1) scale(0.1)">{place + 1}</text>
    </g>
  {/each}
  {#each layout.lines as line, seat (seat)}
    {const look = $derived(LIVERIES[liveryOf(seats[seat])])}
    {const [width, height] = $derived(line.runs === 'east' ? [line.length, 1] : [1, line.length])}
    <rect
      x={line.x + 0.05}
      y={line.y + 0.05}
      width={width - 0.1}
      height={height - 0.1}
      rx="0.2"
      fill={look.colour}
    />
    {#each lineCoordinates(line) as { x, y }, step (step)}
      {#if lines[seat].spots.includes(lines[seat].cells[step])}
        <path d={look.outline} transform="translate({x + 0.5} {y + 0.5}) scale(0.037)" fill="#fff6df" />
      {/if}
    {/each}
  {/each}
  {#if layout.hole}<circle class="hole" cx={layout.hole.x + 0.5} cy={layout.hole.y + 0.5} r="0.42" />{/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    font-family: var(--plain);
    font-variant-numeric: lining-nums;
    stroke-width: 0.08;

    --room: #39313c;
    --rim: #7d6a55;
    --hub: #1e1a24;
    --figure: #ffe9a8;
    --aside: #b9a78a;
  }

  .paper {
    --room: #f4eee0;
    --rim: #64513a;
    --hub: white;
    --figure: #2b2016;
    --aside: #64513a;
  }

  .room {
    fill: var(--room);
    stroke: var(--rim);
  }

  .hub {
    fill: var(--hub);
    stroke: #c4943f;
  }

  .hole {
    fill: #dcab4a;
    stroke: var(--rim);
  }

  .capacity {
    fill: var(--figure);
    font-size: 20px;
    font-weight: 700;
    text-anchor: middle;
  }

  .place {
    fill: var(--aside);
    font-size: 9px;
  }
</style>
