<!-- @component Picks the party or the opponents, from any episode of the library. -->
<script lang="ts">
  import { signed } from '../../../../engine/core/words';
  import {
    championCard,
    opponentCard,
    type UnitCard,
  } from '../../../../engine/expedition/content/unit-cards';
  import type { ExpeditionEpisode } from '../../../../engine/generated/expedition';
  import { describing } from '../../../ui/describing';
  import Dialog from '../../../ui/Dialog.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Medallion from '../../../ui/Medallion.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import Amount from '../cards/Amount.svelte';
  import UnitSheet from '../cards/UnitSheet.svelte';
  import { lookOf, STAT_EMBLEMS, type UnitLook } from '../looks';
  import { isLongName, KIND_NAMES } from '../wording';
  import type { Draft } from './draft.svelte';

  const { draft, list }: { draft: Draft; list: 'party' | 'opponents' } = $props();

  let shelf = $state(0);
  let inspected: { card: UnitCard; look: UnitLook } | null = $state.raw(null);

  function castOf(episode: ExpeditionEpisode): { card: UnitCard; look: UnitLook }[] {
    const cards =
      list === 'party'
        ? episode.champions.map((each) => championCard(each, draft.referenceTo(episode, each.id), episode))
        : episode.opponents.map((each) => opponentCard(each, draft.referenceTo(episode, each.id), episode));
    return cards.map((card, place) => ({ card, look: lookOf(card, place) }));
  }

  const title = $derived(list === 'party' ? 'Party' : 'Opponents');
  const chosen = $derived(draft[list]);
  const locked = $derived(list === 'opponents' && draft.isCampaign);
  // Those chosen from other episodes stay in sight, after the ones being browsed.
  const shown = $derived([
    ...castOf(draft.library[shelf]),
    ...draft.library
      .filter((_, index) => index !== shelf)
      .flatMap(castOf)
      .filter(({ card }) => chosen.includes(card.id)),
  ]);
</script>

<section aria-label={title}>
  <header>
    <h2 class="caption">
      {title}<small class="muted">{locked ? 'set by each chapter' : `${chosen.length} chosen`}</small>
    </h2>
    {#if draft.library.length > 1 && !locked}
      <select aria-label="{title} from" bind:value={shelf}>
        {#each draft.library as episode, index (episode.id)}<option value={index}>
            From {index === 0 ? 'this episode' : episode.title}
          </option>{/each}
      </select>
    {/if}
  </header>
  <ul>
    {#each shown as member (member.card.id)}
      {const { card, look } = $derived(member)}
      {const isChosen = $derived(chosen.includes(card.id))}
      <li class={['panel', { chosen: isChosen }]} style:--colour={look.colour}>
        <button
          class="pick"
          aria-pressed={isChosen}
          disabled={locked}
          onclick={() => draft.toggle(list, card.id)}
        >
          <span class="medallion" aria-hidden="true">
            <Medallion {...look} />{#if isChosen}<span class="tick">✓</span>{/if}
          </span>
          <span class="words">
            <strong class={isLongName(card.name) ? 'long two-lines' : 'one-line'}>{card.name}</strong>
            <span class="one-line muted" {@attach describing}>
              {(list === 'party' && card.epithet) || KIND_NAMES[card.kind]}
            </span>
            <span class="stats" {@attach describing}>
              <Amount resource="health" value={card.health} />
              {#if list === 'party'}
                <Amount resource="energy" value={card.energy} />
                <b><Icon name={STAT_EMBLEMS.skill} /> {signed(card.skill)}</b>
              {:else}
                <b><Icon name={STAT_EMBLEMS.dice} /> {card.dice}</b>
                <b><Icon name={STAT_EMBLEMS.rating} /> {card.rating}</b>
              {/if}
              <b><Icon name={STAT_EMBLEMS.damage} /> {card.damage}</b>
            </span>
          </span>
        </button>
        <button
          class="tool"
          aria-label="Read {card.name}’s card"
          onclick={() => (inspected = member)}
          {@attach tooltip('Read the card')}
        >
          <Icon name="info" />
        </button>
      </li>
    {/each}
  </ul>
</section>

{#if inspected}
  <Dialog label={inspected.card.name} bare onclose={() => (inspected = null)}>
    <UnitSheet {...inspected} />
  </Dialog>
{/if}

<style>
  section {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.5rem;
    min-height: 0;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    height: 1rem;
  }

  h2 {
    flex: 1;
  }

  small {
    font: 0.88rem var(--plain);
    letter-spacing: 0;
  }

  header select {
    max-width: 14rem;
    height: 1.5rem;
    font-size: 0.9rem;
    text-overflow: ellipsis;
  }

  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    grid-auto-rows: max(4.3rem, (100% - 0.8rem) / 3);
    gap: 0.4rem;
    min-height: 0;
    margin: -0.25rem;
    padding: 0.25rem;
    overflow-y: auto;
  }

  li {
    position: relative;
  }

  li:has(.pick:enabled:hover) {
    border-color: #8a6f44;
  }

  li.chosen.chosen {
    border-color: var(--brass);
    background: linear-gradient(100deg, color-mix(in srgb, var(--colour) 45%, #2e231a), #35271a 70%);
  }

  .pick {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    height: 100%;
    padding: 0 0.6rem;
    border-radius: inherit;
  }

  .medallion {
    position: relative;
    display: flex;
    font-size: 3.2rem;
  }

  li:not(.chosen) .medallion {
    filter: saturate(0.55) brightness(0.72);
  }

  .tick {
    position: absolute;
    right: -0.2rem;
    bottom: -0.2rem;
    width: 1.15rem;
    border-radius: 50%;
    background: var(--brass-bright);
    color: var(--ink);
    font: 700 0.8rem/1.15rem var(--plain);
    text-align: center;
  }

  .words {
    display: grid;
    flex: 1;
    font-size: 0.9rem;
  }

  strong {
    margin-right: 1.2rem;
    font: 700 1.05rem/1.2 var(--display);
  }

  strong.long {
    font-size: 0.86rem;
    line-height: 0.95;
  }

  .stats {
    display: flex;
    gap: 0.55rem;
    margin-top: 0.15rem;
    overflow: hidden;
    white-space: nowrap;
  }

  .tool {
    position: absolute;
    top: 0.1rem;
    right: 0.1rem;
    font-size: 0.9rem;
  }
</style>
