<!-- @component All that a pick can take, beside a close look at the one that is pointed at. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { roomOf, TWINS } from '../../../../engine/labyrinth/content/catalogue';
  import type { CardKind } from '../../../../engine/labyrinth/content/cards';
  import type { Table } from '../../../../engine/labyrinth/table';
  import Icon from '../../../ui/Icon.svelte';
  import RoomPicture from '../art/RoomPicture.svelte';
  import TokenCard from '../cards/TokenCard.svelte';
  import TokenFace from '../cards/TokenFace.svelte';
  import { STAT_EMBLEMS, TWIN_EMBLEMS } from '../looks';
  import PickGrid from './PickGrid.svelte';
  import type { Pickable } from './picks';

  interface Props {
    table: Table;
    of: CardKind | 'pair';
    items: readonly Pickable[];
    isAsking: boolean;
    onpick: (item: Pickable) => void;
  }

  const { table, of, items, isAsking, onpick }: Props = $props();

  const LABELS = { pair: 'Pairs of rooms', character: 'Characters', object: 'Objects' };

  let pointed = $state(untrack(() => (items.find(({ action }) => action) ?? items[0]).index));

  const twinsOf = (pair: number): Table['rooms'] => TWINS.map((twin) => table.rooms[roomOf(pair, twin)]);
</script>

<div class="sheet">
  <PickGrid label={LABELS[of]} {items} width={of === 'pair' ? 6 : 4.7} {isAsking} {onpick} bind:pointed>
    {#snippet tile({ index, name })}
      {#if of === 'pair'}
        <span class="twins" aria-hidden="true">
          {#each twinsOf(index) as room (room.id)}<RoomPicture {room} size="calc(50% - 1px)" />{/each}
        </span>
        <span class="name">{name}</span>
      {:else}
        {const card = $derived(table.cards[index])}
        <span class="token"><TokenFace {card} /></span>
        <span class="name">{name}</span>
        {#if of === 'character'}
          <span class="stats muted">
            <span><Icon name={STAT_EMBLEMS.speed} /> {card.speed}</span>
            <span><Icon name={STAT_EMBLEMS.strength} /> {card.strength}</span>
          </span>
        {/if}
      {/if}
    {/snippet}
  </PickGrid>
  {#if of === 'pair'}
    <aside class="rooms" aria-label="A closer look">
      {#each twinsOf(pointed) as room (room.id)}
        <figure>
          <RoomPicture {room} />
          <figcaption class="one-line"><Icon name={TWIN_EMBLEMS[room.turns]} /> {room.name}</figcaption>
        </figure>
      {/each}
    </aside>
  {:else}
    <aside class="card" aria-label="A closer look" aria-live="polite">
      <TokenCard card={table.cards[pointed]} />
    </aside>
  {/if}
</div>

<style>
  .sheet {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    gap: 0.7rem;
    min-height: 0;
    /* It grows with the table, which gains more than the text does in a large window. */
    font-size: max(1rem, min(2.18cqw, 2.8cqh));
  }

  .twins {
    display: flex;
    justify-content: space-between;
    width: calc(100% - 0.3rem);
  }

  .token {
    display: flex;
    font-size: 2.6em;
  }

  .name {
    display: grid;
    place-items: center;
    max-width: 100%;
    min-height: 2em;
    overflow-wrap: anywhere;
    font-weight: 500;
  }

  .stats {
    display: flex;
    gap: 0.55rem;
  }

  .rooms {
    display: grid;
    grid-template: repeat(2, minmax(0, 1fr)) / minmax(0, 1fr);
    gap: 0.3rem;
    width: 12.5em;
  }

  figure {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    font-size: 0.9em;
    text-align: center;
  }

  .card {
    overflow-y: auto;
    font-size: 0.72em;
  }
</style>
