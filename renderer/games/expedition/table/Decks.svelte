<!-- @component The six decks and the supply. A deck tells what is left in it on pointing, and in full on a click. -->
<script lang="ts">
  import { sum } from '../../../../engine/core/numbers';
  import { capitalised, count, percent } from '../../../../engine/core/words';
  import { DECK_IDS, DECK_NAMES, type DeckId } from '../../../../engine/expedition/content/decks';
  import { TOKEN_KINDS } from '../../../../engine/expedition/rules/tokens';
  import CardBack from '../../../cards/CardBack.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { type Tip, tooltip } from '../../../ui/tooltip.svelte';
  import { DECK_LOOKS, TOKEN_LOOKS } from '../looks';
  import DeckDialog from './DeckDialog.svelte';
  import type { Director } from './director.svelte';
  import { tokenText } from './tile-notes';

  const { director }: { director: Director } = $props();

  const MOST_NAMED = 12;

  const { table, view } = $derived(director);
  let opened: DeckId | null = $state(null);

  const titleOf = (deck: DeckId): string => `${capitalised(DECK_NAMES[deck])} deck`;
  const totalIn = (deck: DeckId): number => sum(Object.values(view.decks[deck]));

  function explain(deck: DeckId): Tip {
    const { cards } = table.decks[deck];
    const left = cards.filter(({ id }) => view.decks[deck][id] > 0);
    const lines = left
      .slice(0, MOST_NAMED)
      .map(
        ({ id, name }) =>
          `${view.decks[deck][id]} × ${name} (${percent(view.decks[deck][id] / totalIn(deck))})`,
      );
    if (left.length > MOST_NAMED) lines.push(`and ${left.length - MOST_NAMED} more`);
    const empty = cards.length > 0 ? 'Used up. The next draw reshuffles it.' : 'It has no cards.';
    return { title: titleOf(deck), lines: lines.length > 0 ? lines : [empty] };
  }
</script>

<h2 class="caption">Decks and tokens left</h2>
<ul class="decks" aria-label="Decks">
  {#each DECK_IDS as deck (deck)}
    {const left = $derived(totalIn(deck))}
    <li>
      <button
        class={{ empty: left === 0 }}
        aria-label="{titleOf(deck)}: {count(left, 'card')} left"
        onclick={() => (opened = deck)}
        {@attach tooltip(() => explain(deck))}
      >
        <CardBack colour={DECK_LOOKS[deck].colour} emblem={DECK_LOOKS[deck].emblem} />
        <b>{left}</b>
      </button>
    </li>
  {/each}
</ul>
<ul class="supply" aria-label="Supply">
  {#each TOKEN_KINDS as kind (kind)}
    <li
      aria-label="{kind}: {view.supply[kind]} left"
      {@attach tooltip(() => ({
        title: capitalised(kind),
        lines: [tokenText(table, kind), `${view.supply[kind]} left in the supply.`],
      }))}
    >
      <span style:background={TOKEN_LOOKS[kind].colour}><Icon name={TOKEN_LOOKS[kind].emblem} /></span>{view
        .supply[kind]}
    </li>
  {/each}
</ul>

{#if opened}<DeckDialog
    {table}
    deck={opened}
    left={view.decks[opened]}
    title={titleOf(opened)}
    onclose={() => (opened = null)}
  />{/if}

<style>
  .decks,
  .supply {
    display: flex;
    justify-content: space-between;
  }

  button {
    position: relative;
    display: block;
    border-radius: 0.55em;
    box-shadow:
      1px 1px 0 #cdb98d,
      2px 2px 0 #4a3b27,
      0 0.2rem 0.4rem #000;
    font-size: 0.47rem;
    transition: translate 0.12s;
  }

  button:hover {
    translate: 0 -0.15rem;
  }

  .empty {
    box-shadow: none;
    opacity: 0.5;
  }

  b {
    position: absolute;
    right: -0.2rem;
    bottom: -0.25rem;
    min-width: 1.2rem;
    padding: 0 0.15rem;
    border: 1px solid #8a6f44;
    border-radius: 0.6rem;
    background: #150f0b;
    font-size: 0.82rem;
    line-height: 1.1rem;
    text-align: center;
  }

  .supply {
    margin: 0.15rem 0.2rem 0.1rem 0;
    font-size: 0.92rem;
    font-weight: 700;
  }

  .supply li {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    cursor: help;
  }

  .supply span {
    display: flex;
    padding: 0.2rem;
    border-radius: 0.35rem;
    font-size: 1rem;
  }
</style>
