<!-- @component What lies over the board for a moment: a drawn card, a test, a choice, or a champion's shop. -->
<script lang="ts">
  import { NO_CELL } from '../../../../engine/core/grid';
  import type { Power } from '../../../../engine/expedition/content/unit-cards';
  import { cardNamed } from '../../../../engine/expedition/table';
  import { cardIn } from '../../../../engine/expedition/text/log';
  import OfferButton from '../../../play/table/OfferButton.svelte';
  import { keyOf } from '../../../play/table/offers';
  import { useAsking } from '../../../play/speech/asking.svelte';
  import type { Purchase } from '../cards/ChampionBack.svelte';
  import DeckCard from '../cards/DeckCard.svelte';
  import UnitSheet from '../cards/UnitSheet.svelte';
  import { unitLook } from '../looks';
  import type { Director } from './director.svelte';
  import type { Lessons, TableOffer } from './offers';
  import TestPanel from './TestPanel.svelte';

  const { director, offers, lessons }: { director: Director; offers: TableOffer[]; lessons: Lessons } =
    $props();

  const MOST_IN_A_COLUMN = 7;

  const { table, view, card, controller } = $derived(director);
  const staged = $derived(offers.filter(({ place }) => place === 'stage'));
  const kind = $derived(view.decision?.kind);
  const buyer = $derived.by(() => {
    const id = kind === 'shop' ? view.decision!.unit : kind === 'learn' ? lessons.pupil : null;
    return director.leftShop || controller.replayAt !== null
      ? undefined
      : view.champions.find((champion) => champion.id === id);
  });

  let width = $state(0);
  // It keeps clear of the piece that it is about.
  const side = $derived.by(() => {
    const cell = director.cellOfUnit(view.test?.unit ?? view.active);
    return cell !== NO_CELL && (director.board?.screenPointOf(cell).x ?? 0) > width / 2 ? 'left' : 'right';
  });

  const asking = useAsking();

  $effect(() => {
    const drawn = card && cardIn(table, card.deck, card.id);
    const outcome =
      card?.passed === undefined ? null : drawn?.challenge?.[card.passed ? 'success' : 'failure'];
    asking.card = outcome?.text ?? drawn?.text ?? '';
  });

  function purchaseOf(power: Power): Purchase | undefined {
    const offer = offers.find(
      ({ place, action }) => place === 'card' && action && 'power' in action && action.power === power.id,
    );
    return (
      offer && { label: offer.label, key: keyOf(offers, offer), advised: offer.advised, take: offer.take }
    );
  }
</script>

<div
  class={['stage', side, { shop: buyer, hidden: controller.refereeing }]}
  bind:clientWidth={width}
  data-testid="stage"
>
  {#if buyer}
    <div class="sheet">
      <UnitSheet
        card={cardNamed(table, buyer.id)}
        look={unitLook(table, buyer.id)}
        champion={buyer}
        {purchaseOf}
      />
    </div>
  {:else}
    {#if card}
      {const drawn = $derived(cardIn(table, card.deck, card.id))}
      {#key card}
        <div class={['card', { large: drawn.challenge || director.proceed }]}>
          <DeckCard deck={card.deck} card={drawn} episode={table.episode.id} passed={card.passed} />
        </div>
      {/key}
    {/if}
    {#if view.test || staged.length > 0}
      <div
        class={[
          'tray panel',
          { wide: staged.length > MOST_IN_A_COLUMN, slim: director.proceed && !view.test },
        ]}
      >
        {#if view.test}
          <TestPanel {director} test={view.test} />
        {:else if !director.proceed}
          <p class="question">{controller.game.prompt(controller.state)}</p>
        {/if}
        {#if staged.length > 0}
          <div class="offers">
            {#each staged as offer, index (index)}<OfferButton {offer} among={offers} />{/each}
          </div>
        {/if}
      </div>
    {/if}
  {/if}
</div>

<style>
  .stage {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: safe center;
    gap: 0.7rem;
    padding: 0.8rem 1.2rem;
    perspective: 60rem;
    pointer-events: none;
  }

  .stage > * {
    pointer-events: auto;
  }

  .right {
    flex-direction: row-reverse;
  }

  .hidden {
    visibility: hidden;
  }

  .shop {
    container-type: size;
    justify-content: center;
    padding: 0;
    overflow-y: auto;
    border-radius: 0.55rem;
    background: #0b0705a8;
    pointer-events: auto;
  }

  .sheet {
    /* It shrinks to fit under the tutorial's coach. */
    font-size: min(1em, 2.82cqh);
    animation: appear 0.2s;
  }

  .card {
    flex: none;
    max-height: 100%;
    overflow-y: auto;
    border-radius: 1em;
    box-shadow: var(--floating);
    font-size: 0.68rem;
    animation: flip 0.35s ease-out;
  }

  .large {
    font-size: 0.86rem;
  }

  .tray {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55rem;
    width: 21.5rem;
    max-height: 100%;
    padding: 0.8rem;
    overflow-y: auto;
    border-color: #8a6f44;
    outline: 1px solid #000;
    animation: appear 0.15s;
  }

  .wide {
    width: 29rem;
  }

  .slim {
    width: auto;
    padding: 0.5rem;
  }

  .question {
    font: 1.1rem/1.2 var(--book);
    font-variant-numeric: lining-nums;
  }

  .offers {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }

  .wide .offers {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  @keyframes flip {
    from {
      rotate: y 90deg;
    }
  }
</style>
