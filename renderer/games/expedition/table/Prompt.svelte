<script lang="ts">
  import { unitName } from '../../../../engine/expedition/table';
  import OfferButton from '../../../play/table/OfferButton.svelte';
  import TablePrompt from '../../../play/table/TablePrompt.svelte';
  import Die from '../../../ui/Die.svelte';
  import type { Aiming } from './aiming.svelte';
  import type { Director } from './director.svelte';
  import { isCrowded, type TableOffer } from './offers';
  import { nameOf } from './players';

  interface Props {
    director: Director;
    aiming: Aiming;
    offers: TableOffer[];
    onsummary: () => void;
  }

  const { director, aiming, offers, onsummary }: Props = $props();

  const { controller, table, view } = $derived(director);
  const actor = $derived(controller.isAsking ? controller.game.actor(controller.state) : controller.thinker);
  // In the opponents' turn the champions still answer for their own tests and powers.
  const side = $derived(
    actor === 'champions' || (actor === 'chance' && view.test)
      ? 'champions'
      : actor === 'opponents'
        ? actor
        : view.turn,
  );

  const who = $derived.by(() => {
    const automatic = side === 'opponents' && table.mode !== 'versus' && !(actor && table.mode === 'coop');
    const player = automatic ? null : nameOf(controller, side, view.round);
    const answer = controller.thinker ? 'Its answer' : 'Your answer';
    const turn = side !== view.turn ? answer : side === 'champions' ? 'Champions’ turn' : 'Opponents’ turn';
    return player ? `${player} · ${turn}` : turn;
  });

  const text = $derived.by(() => {
    if (director.proceed) return 'Read the card, then continue.';
    // What a bot did last stays in sight while it thinks of the next thing.
    if (controller.thinker) return director.narration ?? controller.game.prompt(controller.state);
    if (director.interlude !== null) return director.interlude;
    if (view.decision?.kind === 'tile')
      return `${controller.game.prompt(controller.state)} Choose a lit tile.`;
    if (view.decision?.kind !== 'roll' || controller.ownDice) return controller.game.prompt(controller.state);
    const name = view.decision.unit && unitName(table, view.decision.unit);
    return view.test
      ? `${name} faces a challenge. Roll when you are ready.`
      : `Roll for ${name ?? 'the champions'}.`;
  });

  const dieOffers = $derived(offers.filter(({ place }) => place === 'die'));
  const chosenDie = $derived(dieOffers.find(({ die }) => die === aiming.die));
</script>

<TablePrompt
  {controller}
  isWaiting={director.proceed !== null}
  {onsummary}
  {who}
  {text}
  tone={side === 'champions' ? 'friend' : 'foe'}
>
  <div class="dice" role="group" aria-label="Movement dice">
    {#key director.throws}
      {#each view.dice as die, index (index)}
        {const offer = $derived(dieOffers[index])}
        <button
          class={[
            'die',
            { advised: offer?.advised, useless: offer && !aiming.steps.some((step) => step.die === die) },
          ]}
          aria-label="Die {die}"
          aria-pressed={offer !== undefined && offer === chosenDie}
          disabled={!offer}
          onclick={() => offer?.take()}
        >
          <Die value={die} dark={view.turn === 'opponents'} thrown={controller.busy} />
        </button>
      {/each}
    {/key}
  </div>
  {#each offers as offer, index (index)}
    {#if offer.place === 'face'}
      <button class="die face" aria-label={offer.label} onclick={offer.take}>
        <Die value={offer.die} />
      </button>
    {:else if offer.place === 'prompt'}
      <OfferButton {offer} among={offers} compact={isCrowded(offers) && offer.emblem !== undefined} />
    {/if}
  {/each}
</TablePrompt>

<style>
  .dice {
    display: flex;
    gap: 0.7rem;
  }

  .dice:has(.die) {
    margin: 0 0.45rem;
  }

  .die {
    border-radius: 0.18em;
    font-size: 2.6rem;
    transition: translate 0.12s;
  }

  .face {
    font-size: 2.4rem;
  }

  .die:hover:enabled {
    translate: 0 -0.12rem;
  }

  .die[aria-pressed='true'] {
    box-shadow:
      0 0 0 0.14rem var(--panel),
      0 0 0 0.3rem var(--brass-bright);
  }

  .die.advised {
    outline-offset: 0.14rem;
  }

  .useless {
    opacity: 0.4;
  }
</style>
