<!-- @component The rooms or the teams as far as they are picked. What the viewer may not know lies face down. -->
<script lang="ts">
  import { roomOf } from '../../../../engine/labyrinth/content/catalogue';
  import { CARD_KINDS, LISTS } from '../../../../engine/labyrinth/content/cards';
  import type { State } from '../../../../engine/labyrinth/state';
  import type { Table } from '../../../../engine/labyrinth/table';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import RoomPicture from '../art/RoomPicture.svelte';
  import Sign from '../cards/Sign.svelte';
  import { liveryOf } from '../looks';
  import TokenRow from './TokenRow.svelte';

  const { table, seen, of }: { table: Table; seen: State; of: 'rooms' | 'teams' } = $props();

  const pairs = $derived([...seen.openPairs, ...seen.hands.flatMap((hand) => hand.pairs)]);
</script>

{#if of === 'rooms'}
  <h3 class="caption">Pairs so far</h3>
  <ul class="pairs" aria-label="Pairs so far">
    {#each pairs as pair, index (index)}
      {const name = $derived(table.pairs[pair]?.content.name ?? 'A secret')}
      <li aria-label={name} {@attach tooltip(name)}>
        <RoomPicture room={table.rooms[roomOf(pair, 'clockwise')]} size="100%" />
      </li>
    {/each}
    {#each { length: Math.max(0, table.supplies.pair.wanted - pairs.length) }, index (index)}
      <li class="gap" aria-hidden="true"></li>
    {/each}
  </ul>
{:else}
  <h3 class="caption">Teams so far</h3>
  <div class="teams">
    {#each table.seats as seat, index (seat.id)}
      <b class="one-line"><Sign livery={seat.colour} /> {seat.name}</b>
      {#each CARD_KINDS as kind (kind)}
        {const cards = $derived(seen.hands[index][LISTS[kind]])}
        <TokenRow
          label="{seat.name}’s {LISTS[kind]}"
          cards={cards.map((card) => table.cards[card])}
          livery={liveryOf(seat, kind)}
          gaps={Math.max(0, table.supplies[kind].wanted - cards.length)}
        />
      {/each}
    {/each}
  </div>
{/if}

<style>
  .pairs {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  .pairs li {
    width: 3.4rem;
    height: 3.4rem;
  }

  .gap {
    border: 1px dashed #6b5438;
    border-radius: 0.25rem;
  }

  .teams {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr);
    align-items: center;
    gap: 0.1rem 1rem;
  }

  b {
    font-weight: 500;
  }
</style>
