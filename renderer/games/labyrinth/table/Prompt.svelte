<script lang="ts">
  import type { Fight } from '../../../../engine/labyrinth/queries/fights';
  import OfferButton from '../../../play/table/OfferButton.svelte';
  import TablePrompt from '../../../play/table/TablePrompt.svelte';
  import { LIVERIES } from '../looks';
  import type { Aiming } from './aiming.svelte';
  import type { Director } from './director.svelte';
  import Hand from './Hand.svelte';
  import type { Hiding } from './hiding.svelte';
  import type { TableOffer } from './offers';
  import Pips from './Pips.svelte';
  import { seatInPrompt, textOf, whoOf } from './prompts';

  interface Props {
    director: Director;
    aiming: Aiming;
    hiding: Hiding;
    offers: TableOffer[];
    fight: Fight | undefined;
    onsummary: () => void;
  }

  const { director, aiming, hiding, offers, fight, onsummary }: Props = $props();

  const { controller, table, sight, play } = $derived(director);
  const seat = $derived(table.seats[seatInPrompt(director)]);
  const cards = $derived(offers.filter(({ place }) => place === 'card'));
</script>

<TablePrompt
  {controller}
  isWaiting={director.proceed !== null}
  {onsummary}
  who={whoOf(director)}
  text={textOf(director, aiming, hiding)}
  colour={seat && LIVERIES[seat.colour].bright}
>
  {#if cards.length > 0}
    <Hand {director} offers={cards} {fight} />
  {:else if sight.turn.card > 0 && !sight.combat}
    <Pips {play} intent={aiming.previewed} />
  {/if}
  {#each offers as offer, index (index)}
    {#if offer.place === 'prompt'}<OfferButton {offer} among={offers} />{/if}
  {/each}
</TablePrompt>
