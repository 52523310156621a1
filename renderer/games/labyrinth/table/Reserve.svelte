<!-- @component The tokens that a person has yet to line up or hide, with the card of the one pointed at. -->
<script lang="ts">
  import { without } from '../../../../engine/labyrinth/content/supply';
  import TokenFace from '../cards/TokenFace.svelte';
  import { liveryOf } from '../looks';
  import CardSummary from './CardSummary.svelte';
  import type { Director } from './director.svelte';
  import type { Hiding } from './hiding.svelte';
  import { whichAreLeft } from './leftovers';

  const { director, hiding }: { director: Director; hiding: Hiding } = $props();

  const { table, controller } = $derived(director);
  const seat = $derived(table.seats[hiding.seat]);
  let places: readonly number[] = [];
  // A token that is put down leaves a gap, so that no other moves in under the pointer.
  const slots = $derived.by(() => {
    if (without(hiding.reserve, places).length > 0) places = hiding.reserve;
    return whichAreLeft(places, hiding.reserve).map((isLeft, index) => ({
      card: table.cards[places[index]],
      isLeft,
    }));
  });
  let pointed: number | undefined = $derived((void hiding.reserve, undefined));
  const shown = $derived(table.cards[pointed ?? hiding.held ?? hiding.reserve[0]]);
</script>

<section class={['panel', { asking: controller.isAsking }]} aria-label="Your tokens">
  <div class="tokens">
    {#each slots as { card, isLeft }, index (index)}
      {const option = $derived(hiding.optionFor(card.index))}
      <button
        class={{ advised: option && controller.hints.advises(option), gone: !isLeft }}
        aria-pressed={hiding.held === undefined
          ? undefined
          : index === slots.findIndex((slot) => slot.card.index === hiding.held)}
        disabled={!hiding.mayTake(card.index)}
        onclick={({ detail }) => detail !== 2 && hiding.take(card.index)}
        onpointerenter={() => (pointed = card.index)}
        onpointerleave={() => (pointed = undefined)}
        onfocus={() => (pointed = card.index)}
      >
        <span class="face"><TokenFace {card} livery={liveryOf(seat, card.kind)} /></span>
        <span class="name">{card.name}</span>
      </button>
    {/each}
  </div>
  <CardSummary {table} card={shown} livery={liveryOf(seat, shown.kind)} />
</section>

<style>
  section {
    flex: 0 1 auto;
    min-height: 27rem;
    overflow-y: auto;
  }

  .tokens {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.2rem;
    padding: 0.5rem 0.4rem;
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    height: 2.3rem;
    padding: 0 0.2rem;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: #ffffff08;
  }

  button:hover:enabled {
    border-color: var(--brass);
  }

  .gone {
    visibility: hidden;
  }

  .asking button:disabled {
    opacity: 0.35;
  }

  button[aria-pressed='true'] {
    background: #f4d99828;
    box-shadow: 0 0 0 2px var(--brass-bright);
  }

  .face {
    display: flex;
    font-size: 1.7rem;
  }

  .name {
    min-width: 0;
    max-height: 2em;
    overflow: hidden;
    font-size: 0.86rem;
    line-height: 1;
  }
</style>
