<!-- @component The action or combat cards that a person is to choose from. -->
<script lang="ts">
  import { chancesOf, type Fight } from '../../../../engine/labyrinth/queries/fights';
  import { whyNoCard } from '../../../../engine/labyrinth/queries/refusals';
  import { sideToPick } from '../../../../engine/labyrinth/rules/combat';
  import { distinct } from '../../../../engine/labyrinth/rules/play';
  import { notify } from '../../../shell/messages/notices.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import PlayingCard from '../cards/PlayingCard.svelte';
  import type { Director } from './director.svelte';
  import type { TableOffer } from './offers';

  const { director, offers, fight }: { director: Director; offers: TableOffer[]; fight: Fight | undefined } =
    $props();

  const { table, sight, play } = $derived(director);
  const seat = $derived(sight.actor!);
  const kind = $derived(sight.combat ? 'combat' : 'action');
  const values = $derived(
    sight.combat ? offers.map(({ value }) => value!) : distinct(sight.hands[seat].actionCards),
  );

  function explain(value: number): string {
    if (!sight.combat || !fight)
      return whyNoCard(play, value) ?? `${value} action points. You get your cards back when all are played.`;
    const side = sideToPick(play)!;
    const { wins, ties, loses } = chancesOf(fight, side, value);
    const total = `It makes ${fight.sides[side].strength + value}`;
    if (wins + ties + loses === Math.max(wins, ties, loses))
      return `${total}, and is sure to ${wins ? 'win' : ties ? 'tie' : 'lose'}.`;
    return `${total}. Of the other side’s cards it beats ${wins}, ties with ${ties} and loses to ${loses}.`;
  }
</script>

<div role="group" aria-label={kind === 'combat' ? 'Combat cards' : 'Action cards'}>
  {#each values as value (value)}
    {const offer = $derived(offers.find((each) => each.value === value))}
    <button
      class={{ advised: offer?.advised }}
      aria-label="Play the {value}"
      aria-keyshortcuts={offer?.key}
      aria-disabled={!offer}
      onclick={({ detail }) => (offer ? detail !== 2 && offer.take() : notify(explain(value)))}
      {@attach tooltip(explain(value))}
    >
      <PlayingCard {kind} {value} livery={table.seats[seat].colour} />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.4rem;
  }

  button {
    border-radius: 0.55em;
    font-size: 0.55rem;
    transition: translate 0.12s;
    animation: appear 0.2s;
  }

  button:is(:hover, :focus-visible) {
    translate: 0 -0.2rem;
  }

  button[aria-disabled='true'] {
    translate: none;
    opacity: 0.35;
  }
</style>
