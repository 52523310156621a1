<script lang="ts">
  import type { Context } from '../../../board/art/brush';
  import Drawing from '../../../board/art/Drawing.svelte';
  import { Pen } from '../../../board/art/pen';
  import { type DrawnRoom, paintRoom, paintRoomBack } from './room-painter';
  import { ROOM_CENTRE, ROOM_WIDTH } from './squares';

  interface Props {
    /** Without one, a room's back. */
    room?: DrawnRoom;
    /** Clockwise quarter turns. */
    quarters?: number;
    /** A CSS length, or pixels. Without it, it fills its parent. */
    size?: string | number;
  }

  const { room, quarters = 0, size }: Props = $props();

  function paint(context: Context): void {
    new Pen(context).at(ROOM_CENTRE, quarters, () => {
      context.translate(-ROOM_CENTRE.x, -ROOM_CENTRE.y);
      if (room) paintRoom(context, room);
      else paintRoomBack(context);
    });
  }
</script>

<Drawing
  bounds={{ x: 0, y: 0, width: ROOM_WIDTH, height: ROOM_WIDTH }}
  {paint}
  {size}
  label={room ? `Room ${room.number}, ${room.turns}` : 'A face-down room'}
/>
