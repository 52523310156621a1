<!-- @component A value to declare, with what it opens. -->
<script lang="ts">
  import { capitalised, count } from '../../../../engine/core/words';
  import type { Card, Value } from '../../../../engine/generated/skirmish';
  import { openedBy } from '../../../../engine/skirmish/building/reviewing';
  import type { Row, Tables } from '../../../../engine/skirmish/content/tables';
  import Icon from '../../../ui/Icon.svelte';
  import { TABLE_LOOKS, VALUE_EMBLEMS } from '../looks';

  interface Props {
    tables: Tables;
    value: Value;
    name: string;
    checked: boolean;
    ontoggle: () => void;
  }

  const { tables, value, name, checked, ontoggle }: Props = $props();
  const id = $props.id();

  const namesOf = (rows: Row[]): string => rows.map((row) => row.name).join(', ');

  function cardsText(cards: Card[]): string {
    const suits = Map.groupBy(cards, ({ suit }) => suit);
    return [...suits]
      .map(([suit, own]) => `${capitalised(suit)} from ${Math.min(...own.map(({ rank }) => rank))} up`)
      .join(', ');
  }

  const lines = $derived.by(() => {
    const { races, tarot, weapons, accessories, armours, enchantments, enhancements, skills } = openedBy(
      tables,
      value,
    );
    return [
      { table: 'tarot', text: cardsText(tarot as Card[]) },
      { table: 'races', text: namesOf(races) },
      { table: 'weapons', text: namesOf([...weapons, ...accessories, ...armours]) },
      { table: 'enchantments', text: namesOf([...enchantments, ...enhancements]) },
      { table: 'skills', text: skills.length > 0 ? count(skills.length, 'skill') : '' },
    ] as const;
  });
</script>

<label class="panel">
  <input
    type="checkbox"
    class="overlaid"
    aria-label={name}
    aria-describedby={id}
    {checked}
    onchange={ontoggle}
  />
  <span class="heading">
    <span class="emblem"><Icon name={VALUE_EMBLEMS[value]} /></span>
    <strong>{name}</strong>
    {#if checked}<Icon name="check-mark" />{/if}
  </span>
  <span {id} class="lines">
    {#each lines.filter(({ text }) => text) as { table, text } (table)}
      <Icon name={TABLE_LOOKS[table].emblem} /><span>{text}</span>
    {/each}
  </span>
</label>

<style>
  label {
    position: relative;
    display: grid;
    align-content: start;
    gap: 0.5rem;
    padding: 0.6rem 0.7rem;
  }

  label:hover {
    border-color: #8a6f44;
  }

  label.panel:has(:checked) {
    border-color: var(--brass);
    background: linear-gradient(#493621, #35271a);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--brass-bright);
  }

  .heading {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    color: var(--brass-bright);
  }

  .emblem {
    display: flex;
    color: var(--brass);
    font-size: 2.3rem;
  }

  strong {
    flex: 1;
    font: 700 1.25rem var(--display);
  }

  .lines {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3rem 0.45rem;
    font-size: 0.95rem;
    line-height: 1.15;
  }

  .lines :global(.icon) {
    color: var(--muted);
  }
</style>
