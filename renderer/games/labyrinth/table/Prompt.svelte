<script lang="ts">
  import type { Fight } from '../../../../engine/labyrinth/queries/fights';
  import OfferButton from '../../../play/OfferButton.svelte';
  import PromptBar from '../../../play/PromptBar.svelte';
  import WatchControls from '../../../play/WatchControls.svelte';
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

{#if controller.refereeing}
  <PromptBar who="Referee" text="The game is paused. Drag any piece, or use the panel on the left.">
    <button class="button primary" onclick={() => controller.setRefereeing(false)}>Back to the game</button>
  </PromptBar>
{:else if controller.isOver && !controller.busy}
  <PromptBar who="The game is over" text={controller.game.prompt(controller.state)}>
    <button class="button primary" onclick={onsummary}>Show the summary</button>
  </PromptBar>
{:else}
  <PromptBar
    who={whoOf(director)}
    text={textOf(director, aiming, hiding)}
    colour={seat && LIVERIES[seat.colour].bright}
  >
    {#if controller.thinker}<span class="thinking muted" data-testid="thinking">Thinking…</span>{/if}
    {#if controller.isRunning && !director.proceed}
      <button class="tool" onclick={() => controller.skip()}>Skip <kbd>Space</kbd></button>
    {/if}
    {#if cards.length > 0}
      <Hand {director} offers={cards} {fight} />
    {:else if sight.turn.card > 0 && !sight.combat}
      <Pips {play} intent={aiming.previewed} />
    {/if}
    {#each offers as offer, index (index)}
      {#if offer.place === 'prompt'}<OfferButton {offer} among={offers} />{/if}
    {/each}
    <WatchControls bots={controller.bots} />
  </PromptBar>
{/if}

<style>
  /* Only a wait that is longer than the usual pause needs explaining. */
  .thinking {
    animation: appear 0.3s 0.7s backwards;
  }
</style>
