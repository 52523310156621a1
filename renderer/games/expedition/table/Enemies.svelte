<script lang="ts">
  import { minionNumber } from '../../../../engine/expedition/content/unit-cards';
  import Medallion from '../../../ui/Medallion.svelte';
  import Amount from '../cards/Amount.svelte';
  import { lookOf } from '../looks';
  import type { Director } from './director.svelte';
  import Figure from './Figure.svelte';
  import PowerRow from './PowerRow.svelte';

  const { director, oninspect }: { director: Director; oninspect: (unit: string) => void } = $props();

  const { table, view } = $derived(director);

  const rows = $derived(
    table.cards
      .filter(({ kind }) => kind !== 'champion')
      .map((card) => {
        const abroad = view.enemies.filter(({ id }) =>
          card.kind === 'minion' ? minionNumber(id) !== null : id === card.id,
        );
        const single = card.kind === 'minion' ? undefined : abroad[0];
        const where = card.kind === 'minion' ? `×${abroad.length}` : (single?.at ?? card.kind);
        return { card, abroad, single, where };
      }),
  );
</script>

<h2 class="caption">Opponents</h2>
<ul aria-label="Opponents">
  {#each rows as { card, abroad, single, where } (card.id)}
    {const stats = $derived(single ?? card)}
    <li
      class={['panel', { waiting: abroad.length === 0, active: abroad.some(({ id }) => id === view.active) }]}
      aria-label={card.name}
    >
      <button class="whole" aria-label="Read {card.name}’s card" onclick={() => oninspect(card.id)}></button>
      <span class="medallion"><Medallion {...lookOf(card, 0)} /></span>
      <div class="words">
        <div class="name">
          <h3 class="one-line">{card.name}</h3>
          <small class="muted" data-testid="place">{where}</small>
        </div>
        <div class="figures">
          <Amount resource="health" value={stats.health} most={single?.maxHealth} />
          <Figure stat="dice" value={stats.dice} />
          <Figure stat="rating" value={stats.rating} />
          <Figure stat="damage" value={stats.damage} />
        </div>
      </div>
      <div class="talents">
        <PowerRow {card} unit={single ?? { powers: card.powers.map(({ id }) => id), spent: [] }} />
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    max-height: 52%;
    margin: -0.2rem;
    padding: 0.2rem;
    overflow-y: auto;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.45rem;
    padding: 0.2rem 0.35rem 0.2rem 0.45rem;
    border-color: #6b3a30;
    background: linear-gradient(100deg, #45201b, #281b16);
  }

  .waiting {
    border-color: var(--line);
    background: #1f1711;
    color: var(--muted);
  }

  .waiting .medallion,
  .waiting .talents {
    filter: saturate(0.4) brightness(0.7);
  }

  li:hover,
  .active {
    border-color: #ee7c6c;
  }

  .whole {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  .medallion {
    display: flex;
    font-size: 2.15rem;
    pointer-events: none;
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  .name,
  .figures {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.3rem;
  }

  h3 {
    font-size: 0.92rem;
    line-height: 1.2;
  }

  .figures {
    font-size: 0.9rem;
  }

  .talents {
    flex: none;
    max-width: 3.2rem;
    font-size: 0.8rem;
  }
</style>
