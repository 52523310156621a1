<!-- @component The character in turn with what it can do, or the things to pick from. -->
<script lang="ts">
  import { STATS } from '../../../../engine/skirmish/content/vocabulary';
  import { NONE } from '../../../../engine/skirmish/state';
  import { pieceName, STAT_MEANINGS, STAT_NAMES } from '../../../../engine/skirmish/text/names';
  import OfferButton from '../../../play/table/OfferButton.svelte';
  import { describing } from '../../../ui/describing';
  import Medallion from '../../../ui/Medallion.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import type { TableOffer } from './aiming.svelte';
  import type { Director } from './director.svelte';
  import { medallionOf, statsOf } from './pieces';
  import Vitals from './Vitals.svelte';

  interface Props {
    director: Director;
    offers: readonly TableOffer[];
    piece: number;
    oninspect: () => void;
  }

  const { director, offers, piece, oninspect }: Props = $props();

  /** More characters than so many are picked by their pictures. */
  const MOST_LISTED = 9;

  const { table, play } = $derived(director);
  const paces = $derived(offers.filter(({ place }) => place === 'pace'));
  const listed = $derived(offers.filter(({ place }) => place === 'list'));
  const compact = $derived(listed.length > MOST_LISTED && paces.length === 0);
</script>

{#if piece !== NONE || listed.length > 0}
  <section class="panel" aria-label="Actions">
    {#if piece !== NONE}
      <button class="head" onclick={oninspect}>
        <span class="for-readers">The card of</span>
        <span class="face" aria-hidden="true"><Medallion {...medallionOf(table, piece)} /></span>
        <span class="words">
          <b class="one-line">{pieceName(table, piece)}</b>
          <span {@attach describing}><Vitals {play} {piece} inFull /></span>
        </span>
      </button>
    {/if}
    {#if paces.length > 0}
      <div class="paces">
        {#each paces as offer (offer.label)}<OfferButton {offer} among={offers} />{/each}
      </div>
    {/if}
    {#if listed.length > 0}
      <div class={['list', { compact }]}>
        {#each listed as offer, index (index)}<OfferButton {offer} among={offers} {compact} />{/each}
      </div>
    {:else}
      {const stats = $derived(statsOf(play, piece))}
      <dl>
        {#each STATS as stat (stat)}
          <div {@attach tooltip(STAT_MEANINGS[stat])}>
            <dt class="muted">{STAT_NAMES[stat]}</dt>
            <dd>{stats[stat]}</dd>
          </div>
        {/each}
      </dl>
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.25rem;
    max-height: 64%;
    padding: 0.35rem;
  }

  .head {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0 0.2rem;
  }

  .face {
    display: flex;
    font-size: 2.2rem;
  }

  .words {
    display: grid;
    min-width: 0;
    font-size: 1.05rem;
    line-height: 1.1;
  }

  b {
    font-family: var(--display);
  }

  .paces {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.2rem;
  }

  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    /* Room for the hint's tag and the focus ring, which a scrolling box would clip. */
    margin: -0.5rem -0.45rem -0.35rem;
    padding: 0.5rem 0.45rem 0.35rem;
    overflow-y: auto;
  }

  .compact {
    grid-template-columns: repeat(5, minmax(0, 1fr));
    row-gap: 0.45rem;
    padding-bottom: 0.5rem;
  }

  section :global(.offer) {
    gap: 0.35rem;
    min-height: 1.9rem;
    padding: 0.05rem 0.4rem;
    font-size: 0.95rem;
    line-height: 1;
  }

  .list:not(.compact) :global(.offer .picture) {
    font-size: 1.4rem;
  }

  .list:not(.compact) :global(.offer kbd) {
    position: static;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    font-size: 0.82rem;
    line-height: 1.05;
    text-align: center;
  }

  dd {
    margin-bottom: 0.15rem;
    font-size: 1.05rem;
    font-weight: 700;
  }
</style>
