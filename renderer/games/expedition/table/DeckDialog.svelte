<!-- @component A deck spread out. Challenges show only their names and ratings, so as not to spoil their stories. -->
<script lang="ts">
  import type { DeckId } from '../../../../engine/expedition/content/decks';
  import type { Table } from '../../../../engine/expedition/table';
  import Dialog from '../../../ui/Dialog.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import DeckCard from '../cards/DeckCard.svelte';
  import { DECK_LOOKS } from '../looks';

  interface Props {
    table: Table;
    deck: DeckId;
    left: Record<string, number>;
    title: string;
    onclose: () => void;
  }

  const { table, deck, left, title, onclose }: Props = $props();

  const MOST_IN_A_ROW = 5;

  const { cards, counts } = $derived(table.decks[deck]);
  const columns = $derived(Math.ceil(cards.length / Math.ceil(cards.length / MOST_IN_A_ROW)) || 1);
</script>

<Dialog label={title} {onclose}>
  <ul class={{ few: cards.length <= MOST_IN_A_ROW }} style:--columns={columns}>
    {#each cards as card, index (card.id)}
      <li class={{ gone: left[card.id] === 0 }}>
        {#if card.challenge}
          <div class="challenge" style:--colour={DECK_LOOKS[deck].colour}>
            <span><Icon name={card.emblem ?? DECK_LOOKS[deck].emblem} /></span>
            <h3>{card.name}</h3>
            Rating {card.challenge.rating}
          </div>
          <p>{left[card.id] > 0 ? 'In the deck' : 'Drawn'}</p>
        {:else}
          <div class="card"><DeckCard {deck} {card} episode={table.episode.id} /></div>
          <p>{left[card.id]} of {counts[index]} left</p>
        {/if}
      </li>
    {:else}
      <li>This deck has no cards.</li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    gap: 0.5rem 0.9rem;
    text-align: center;
  }

  li {
    display: grid;
    grid-template-rows: 1fr auto;
    gap: 0.2rem;
  }

  .card {
    display: flex;
    font-size: 0.59rem;
  }

  .few .card {
    font-size: 0.72rem;
  }

  .challenge {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.2rem;
    width: 12.5rem;
    padding: 0.9rem 0.7rem;
    border-radius: 0.6rem;
    background: radial-gradient(circle at 50% 30%, #ffffff24, #00000070), var(--colour);
    outline: 1px solid #e3c37eb0;
    outline-offset: -0.3rem;
  }

  span {
    font-size: 3.2rem;
    line-height: 1;
  }

  h3 {
    font-size: 1.05rem;
  }

  p {
    color: var(--muted);
  }

  .gone div {
    filter: grayscale(0.8) brightness(0.5);
  }
</style>
