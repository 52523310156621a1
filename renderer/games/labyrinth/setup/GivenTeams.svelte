<!-- @component The characters and objects that the scenario or the box settles, once for all seats that have the same. -->
<script lang="ts">
  import { listOf } from '../../../../engine/core/words';
  import type { Table } from '../../../../engine/labyrinth/table';
  import TokenRow from './TokenRow.svelte';

  const { table }: { table: Table } = $props();

  const teams = $derived.by(() => {
    const { character, object } = table.supplies;
    const given = table.seats.map(({ name }, seat) => ({
      name,
      cards: [...character.given[seat], ...object.given[seat]],
    }));
    return [...Map.groupBy(given, ({ cards }) => cards.join()).values()].filter(
      ([{ cards }]) => cards.length > 0,
    );
  });
</script>

{#each teams as seats (seats[0].name)}
  {const label = $derived(
    seats.length === table.seats.length ? 'In every team' : listOf(seats.map(({ name }) => name)),
  )}
  <div>
    <p class="muted">{label}</p>
    <TokenRow {label} cards={seats[0].cards.map((card) => table.cards[card])} />
  </div>
{/each}

<style>
  p {
    margin-bottom: 0.15rem;
    font-size: 0.88rem;
  }
</style>
