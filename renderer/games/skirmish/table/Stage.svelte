<!-- @component The choices that lie over the board. A reaction can be answered for good there too. -->
<script lang="ts">
  import { NONE } from '../../../../engine/skirmish/state';
  import BoardStage from '../../../play/table/BoardStage.svelte';
  import OfferButton from '../../../play/table/OfferButton.svelte';
  import type { Aiming } from './aiming.svelte';
  import type { Director } from './director.svelte';
  import { subjectOf } from './intents';
  import { textOf } from './prompts';

  const { director, aiming }: { director: Director; aiming: Aiming } = $props();

  const { controller, sight, play, board } = $derived(director);
  const { offers, menu } = $derived(aiming);
  const cell = $derived(menu?.[0].cells[0] ?? sight.pieces[subjectOf(play)]?.at ?? NONE);
</script>

<BoardStage
  staged={offers.filter(({ place }) => place === 'stage')}
  among={offers}
  question={textOf(director, aiming)}
  subjectY={cell === NONE ? undefined : board?.screenPointOf(cell).y}
>
  {#snippet button(offer)}
    {const { order, label, intent } = $derived(offer)}
    <div class="choice">
      <OfferButton {offer} among={offers} compact={intent?.actions[0].type === 'roll'} />
      {#if order && !controller.tutor?.isLeading}
        <div class="orders" role="group" aria-label="Standing order for {label}">
          <span class="muted">From now on:</span>
          {#each ['always', 'never'] as const as given (given)}
            <button
              class="tool"
              aria-pressed={controller.orders[order] === given}
              onclick={() =>
                controller.setOrders({ [order]: controller.orders[order] === given ? null : given })}
            >
              {given === 'always' ? 'Always' : 'Never'}
            </button>
          {/each}
        </div>
      {/if}
    </div>
  {/snippet}
</BoardStage>

<style>
  .choice {
    display: grid;
    align-content: start;
    gap: 0.15rem;
  }

  .choice :global(.compact .picture) {
    font-size: 2.3rem;
  }

  .orders {
    display: flex;
    align-items: center;
    justify-content: center;
    margin-bottom: -0.4rem;
    font-size: 0.85rem;
  }
</style>
