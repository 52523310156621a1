<!-- @component What lies over the board for a moment: a combat, or a choice that no square can stand for. -->
<script lang="ts">
  import type { Fight } from '../../../../engine/labyrinth/queries/fights';
  import OfferButton from '../../../play/OfferButton.svelte';
  import type { Director } from './director.svelte';
  import FightPanel from './FightPanel.svelte';
  import type { TableOffer } from './offers';

  interface Props {
    director: Director;
    offers: TableOffer[];
    fight: Fight | undefined;
    /** The cell that a choice is about. */
    subject: number | undefined;
  }

  const { director, offers, fight, subject }: Props = $props();

  let height = $state(0);

  const staged = $derived(offers.filter(({ place }) => place === 'stage'));
  // It keeps clear of what it is about.
  const isAbove = $derived.by(() => {
    const cell = subject ?? fight?.sides[1].fighters[0].token.at;
    return (
      cell !== undefined && (director.board?.screenPointOf(director.lie.shown(cell)).y ?? 0) > height / 2
    );
  });
</script>

<div class={['stage', { isAbove }]} bind:clientHeight={height} data-testid="stage">
  {#if staged.length > 0}
    <div class="tray panel" role="group" aria-label="Choices">
      {#each staged as offer, index (index)}<OfferButton {offer} among={offers} />{/each}
    </div>
  {/if}
  {#if fight}<FightPanel {director} {fight} />{/if}
</div>

<style>
  .stage {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    gap: 0.4rem;
    padding: 0.3rem;
    pointer-events: none;
  }

  .isAbove {
    flex-direction: column;
  }

  .tray {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem;
    max-height: 100%;
    padding: 0.6rem;
    overflow-y: auto;
    border-color: var(--brass);
    box-shadow: var(--floating);
    pointer-events: auto;
    animation: appear 0.15s;
  }
</style>
