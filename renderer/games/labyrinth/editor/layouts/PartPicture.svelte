<!-- @component A room face down with its capacity, a starting line, or the hole. It fills its parent. -->
<script lang="ts">
  import type { Layout } from '../../../../../engine/generated/labyrinth';
  import type { Seat } from '../../../../../engine/labyrinth/content/seats';
  import type { Part } from '../../../../../engine/labyrinth/editing/layouts/parts';
  import { spotsOn } from '../../../../../engine/labyrinth/rooms/board';
  import type { Context } from '../../../../board/art/brush';
  import Drawing from '../../../../board/art/Drawing.svelte';
  import { CELL_SIZE } from '../../../../board/scene';
  import { paintHole, paintLine, paintRoomBack } from '../../art/room-painter';
  import { liveryOf } from '../../looks';

  const { part, layout, seats }: { part: Part; layout: Layout; seats: readonly Seat[] } = $props();

  // Each is derived apart, so that moving a part paints none of them again.
  const field = $derived(part.field);
  const width = $derived(part.box.width);
  const height = $derived(part.box.height);
  const place = $derived(field === 'places' ? layout.places[part.index] : undefined);
  const capacity = $derived(String(place?.capacity));
  const colour = $derived(liveryOf(seats[part.index]));
  const bounds = $derived({ x: 0, y: 0, width: width * CELL_SIZE, height: height * CELL_SIZE });
  const tags = $derived(
    [place?.objectsOnly && 'Objects', (place?.level ?? 1) > 1 && 'Level 2'].filter(Boolean),
  );

  function paint(context: Context): void {
    if (field === 'places') return paintRoomBack(context, { label: capacity });
    if (field === 'hole') return paintHole(context);
    const length = Math.max(width, height);
    if (height > width) context.transform(0, 1, -1, 0, CELL_SIZE, 0);
    paintLine(context, { length, colour, spots: spotsOn([...Array(length).keys()]) });
  }
</script>

<Drawing {bounds} {paint} />
{#if place}
  <b class="number">{part.index + 1}</b>
  {#if tags.length > 0}<b class="tags">{tags.join(', ')}</b>{/if}
{/if}

<style>
  b {
    position: absolute;
    padding: 0 0.3em;
    border-radius: 0.3em;
    background: #120c08dd;
    color: var(--text);
    font-size: clamp(0.72rem, var(--square) * 0.7, 1rem);
    font-weight: 500;
  }

  .number {
    top: 3px;
    left: 3px;
  }

  .tags {
    bottom: 3px;
    left: 50%;
    white-space: nowrap;
    translate: -50%;
  }
</style>
