<!-- @component The section of any of the nine tables. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { count } from '../../../../../engine/core/words';
  import type { Row, TableName } from '../../../../../engine/skirmish/content/tables';
  import type { Ability } from '../../../../../engine/skirmish/content/vocabulary';
  import { demandText, usageText } from '../../../../../engine/skirmish/text/row-text';
  import CardPreview from '../../../../editor/cards/CardPreview.svelte';
  import CardSection from '../../../../editor/cards/CardSection.svelte';
  import { useEditor } from '../../../../editor/context';
  import Medallion from '../../../../ui/Medallion.svelte';
  import { SUIT_COLOURS, TABLE_LOOKS } from '../../looks';
  import PrintedCard from './PrintedCard.svelte';
  import RowForm from './RowForm.svelte';

  const ABOUT: Record<TableName, string> = {
    races: 'A race gives a character its stats. Every character has one.',
    tarot:
      'A card is a character’s calling and rank: it adds to the stats, and opens skills. Every character has one.',
    weapons: 'A weapon gives a character its normal attack.',
    enchantments: 'An enchantment goes on one weapon, and changes its attacks.',
    accessories: 'An accessory, such as a shield, gives traits or adds to stats.',
    armours: 'An armour adds to Armor, often at a cost in Def.',
    enhancements: 'An enhancement gives traits or adds to stats. A character has at most one.',
    skills:
      'A skill is an ability that a character buys. You build it from menus, and its rules text writes itself.',
    traits: 'A trait is an ability that comes with a race or with gear.',
  };

  // The editor makes a section's view anew whenever another is opened.
  const table = useEditor().place.section.id as TableName;
  const { emblem, colour } = TABLE_LOOKS[table];

  const detail = (row: Row): string =>
    table === 'traits'
      ? usageText(row as Ability)
      : [count(row.points!, 'point'), demandText(row)].filter(Boolean).join(' · ');
</script>

<CardSection list={table} about={ABOUT[table]} {detail}>
  {#snippet picture(row)}
    <Medallion
      emblem={row.emblem ?? emblem}
      colour={'suit' in row && row.suit ? SUIT_COLOURS[row.suit] : colour}
    />
  {/snippet}
  {#snippet preview(thing, index)}
    <CardPreview path={pointer('', table, index)}>
      {#snippet printed()}<PrintedCard list={table} {thing} />{/snippet}
    </CardPreview>
  {/snippet}
  {#snippet form(row, index)}<RowForm {table} {row} {index} />{/snippet}
</CardSection>
