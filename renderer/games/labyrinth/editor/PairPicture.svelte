<!-- @component Both twins side by side, or only the first, each 1em across. -->
<script lang="ts">
  import type { Pair } from '../../../../engine/generated/labyrinth';
  import { roomsOf } from '../../../../engine/labyrinth/content/catalogue';
  import RoomPicture from '../art/RoomPicture.svelte';

  const props: { pair: Pair; twins?: 1 | 2 } = $props();

  // Derived apart, so that an edit of another pair does not paint this one again.
  const pair = $derived(props.pair);
  const rooms = $derived(roomsOf(pair.id, pair, 0).slice(0, props.twins));
</script>

<span aria-hidden="true">
  {#each rooms as room (room.turns)}<RoomPicture {room} size="1em" />{/each}
</span>

<style>
  span {
    display: flex;
    gap: 2px;
  }
</style>
