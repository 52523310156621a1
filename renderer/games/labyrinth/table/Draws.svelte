<!-- @component What chance could bring, for people who shuffle and draw their own pieces. -->
<script lang="ts">
  import type { Action } from '../../../../engine/labyrinth/actions';
  import { roomOf } from '../../../../engine/labyrinth/content/catalogue';
  import { topFrame } from '../../../../engine/labyrinth/rules/play';
  import RoomPicture from '../art/RoomPicture.svelte';
  import PlayingCard from '../cards/PlayingCard.svelte';
  import Sign from '../cards/Sign.svelte';
  import TokenFace from '../cards/TokenFace.svelte';
  import type { Director } from './director.svelte';
  import { drawResult } from './draw-words';

  const { director, options }: { director: Director; options: readonly Action[] } = $props();

  /** With more than so many, the pictures are small. */
  const FEW = 10;

  const { table, sight, controller, lie } = $derived(director);
  const frame = $derived(topFrame(sight)!);
</script>

<section class={['panel', { many: options.length > FEW }]} aria-label="What was drawn">
  {#each options as option (controller.game.write(option))}
    <button
      class="button"
      aria-label={drawResult(table, option)}
      onclick={({ detail }) => detail !== 2 && controller.choose(option)}
    >
      <span class="picture">
        {#if option.type === 'deal'}
          <RoomPicture room={table.rooms[option.room]} size="1em" />
        {:else if option.type === 'pair'}
          <RoomPicture room={table.rooms[roomOf(option.pair, 'clockwise')]} size="1em" />
        {:else if option.type === 'quarters' && frame.kind === 'orient'}
          <RoomPicture room={table.rooms[frame.room]} quarters={option.quarters + lie.quarters} size="1em" />
        {:else if option.type === 'seat'}
          <span class="half"><Sign livery={table.seats[option.seat].colour} /></span>
        {:else if option.type === 'card'}
          <span class="card"><PlayingCard kind="combat" value={option.value} livery="neutral" /></span>
        {:else if 'card' in option}
          <span class="half"><TokenFace card={table.cards[option.card]} /></span>
        {/if}
      </span>
      {drawResult(table, option)}
    </button>
  {/each}
</section>

<style>
  section {
    --size: 7.4rem;
    position: absolute;
    inset: auto 0 0;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.35rem;
    max-height: 100%;
    padding: 0.5rem;
    overflow-y: auto;
    border-color: var(--brass);
    box-shadow: var(--floating);
  }

  .many {
    --size: 4.6rem;
    font-size: 0.78rem;
  }

  .button {
    flex-direction: column;
    justify-content: start;
    gap: 0.2rem;
    width: calc(var(--size) + 0.7rem);
    padding: 0.3rem 0.1rem;
    line-height: 1.05;
    text-align: center;
  }

  .picture,
  .half {
    display: flex;
    font-size: var(--size);
  }

  .half {
    font-size: 0.55em;
  }

  .card {
    font-size: 0.1em;
  }
</style>
