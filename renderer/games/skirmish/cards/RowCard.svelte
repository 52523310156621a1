<!-- @component The card of a row of any table. A dagger marks each number that is our reconstruction. -->
<script lang="ts">
  import { capitalised } from '../../../../engine/core/words';
  import type { Card, Race, Skill } from '../../../../engine/generated/skirmish';
  import {
    type Row,
    rowsOf,
    TABLE_NOUNS,
    type TableName,
    type Tables,
  } from '../../../../engine/skirmish/content/tables';
  import { STATS } from '../../../../engine/skirmish/content/vocabulary';
  import {
    demandText,
    ownText,
    reconstructionText,
    usageText,
  } from '../../../../engine/skirmish/text/row-text';
  import CardArt from '../../../cards/CardArt.svelte';
  import CardFrame from '../../../cards/CardFrame.svelte';
  import { SUIT_COLOURS, TABLE_LOOKS } from '../looks';
  import { abilityEntry, artHeight, wordsOf } from './entries';
  import Entry from './Entry.svelte';
  import Price from './Price.svelte';
  import StatGrid from './StatGrid.svelte';

  interface Props {
    episode: Tables & { id: string };
    table: TableName;
    row: Row;
    /** In print: the line at its foot. */
    imprint?: string;
  }

  const { episode, table, row, imprint }: Props = $props();

  const fields = $derived(row as Partial<Race & Card & Skill>);
  const { suit, points, ruling, reconstructed = [] } = $derived(fields);
  const hasStats = $derived(table === 'races' || table === 'tarot');
  const traits = $derived(rowsOf(episode, 'traits', fields.traits).map(abilityEntry));
  const text = $derived(ownText(table, row));
  const demand = $derived(demandText(row));
  const note = $derived(
    reconstructionText(
      hasStats ? reconstructed.filter((field) => !STATS.some((stat) => stat === field)) : reconstructed,
    ),
  );
  const noun = $derived(capitalised(TABLE_NOUNS[table]));
</script>

<CardFrame
  size="poker"
  colour={suit ? SUIT_COLOURS[suit] : TABLE_LOOKS[table].colour}
  imprint={imprint === undefined ? undefined : { text: imprint }}
>
  <CardArt
    name={row.name}
    subtitle={'triggers' in row ? `${noun} · ${usageText(row)}` : noun}
    emblem={row.emblem ?? TABLE_LOOKS[table].emblem}
    episode={episode.id}
    art={fields.art}
    height={artHeight(hasStats ? 13 : 19, [
      text,
      ...traits.map(wordsOf),
      ruling,
      row.description,
      demand,
      note,
    ])}
  />
  {#if points !== undefined && table !== 'traits'}
    <Price {points} isReconstructed={reconstructed.includes('points')} />
  {/if}
  {#if hasStats}<StatGrid stats={fields} added={table === 'tarot'} {reconstructed} />{/if}
  <div class="text">
    {#if text}<p class="own">{text}</p>{/if}
    {#each traits as trait, nth (nth)}<Entry {...trait} />{/each}
    {#if ruling}<p class="aside"><b>Our ruling:</b> {ruling}</p>{/if}
    {#if row.description}<p class="aside story">{row.description}</p>{/if}
  </div>
  {#if demand || reconstructed.length > 0}
    <footer>
      {#if demand}<p class="demand">{demand}</p>{/if}
      {#if reconstructed.length > 0}<p>
          † Our reconstruction{note && `${hasStats ? ', as are' : ':'} ${note}`}
        </p>{/if}
    </footer>
  {/if}
</CardFrame>

<style>
  .text {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.35em;
    padding: 0.4em 0.6em;
    font-size: 1.12em;
    font-variant-numeric: lining-nums;
    line-height: 1.12;
  }

  .own,
  .aside {
    text-align: center;
    text-wrap: pretty;
  }

  .aside {
    color: var(--ink-soft);
    font-size: 0.9em;
  }

  .story {
    font-style: italic;
    text-wrap: balance;
  }

  footer {
    padding: 0.2em 0.5em 0.3em;
    border-top: 1px solid #b39b6a;
    background: var(--bare, #e6d4a8);
    font-variant-numeric: lining-nums;
    line-height: 1.1;
    text-align: center;
  }

  .demand {
    font-family: var(--display);
    font-weight: 500;
  }
</style>
