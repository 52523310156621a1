<!-- @component A room that turns when it is clicked, as its gear would turn it. -->
<script lang="ts">
  import { count } from '../../../../../engine/core/words';
  import type { RoomCard } from '../../../../../engine/labyrinth/content/catalogue';
  import { reducedMotion } from '../../../../shell/preferences.svelte';
  import { describing } from '../../../../ui/describing';
  import Icon from '../../../../ui/Icon.svelte';
  import RoomPicture from '../../art/RoomPicture.svelte';
  import { TWIN_EMBLEMS } from '../../looks';

  const { room }: { room: RoomCard } = $props();

  const TURN_MS = 420;

  let turns = $state(0);
  let picture: HTMLElement;
  const way = $derived(room.turns === 'clockwise' ? 1 : -1);

  function turn(): void {
    turns = (turns + 1) % 4;
    if (reducedMotion()) return;
    // It shrinks on the way, so that its corners clear its twin.
    picture.animate(
      { rotate: [`${-90 * way}deg`, '0deg'], scale: [1, 0.78, 1] },
      { duration: TURN_MS, easing: 'ease-in-out' },
    );
  }
</script>

<button onclick={turn}>
  <span class="for-readers">Turn the {room.turns} room</span><span
    class="picture"
    aria-hidden="true"
    bind:this={picture}
  >
    <RoomPicture {room} quarters={(turns * way) & 3} size="100%" />
  </span>
  <span class="count" {@attach describing}>
    <Icon name={TWIN_EMBLEMS[room.turns]} />
    {turns === 0 ? 'As drawn' : `After ${count(turns, 'turn')}`}
  </span>
</button>

<style>
  button {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.4rem;
    outline-offset: -4px;
    container-type: size;
  }

  .picture {
    width: min(84cqw, 100cqh - 3.5rem);
  }

  .count {
    color: var(--muted);
  }

  button:hover .count {
    color: var(--brass-bright);
  }
</style>
