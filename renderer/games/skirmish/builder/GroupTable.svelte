<!-- @component A battlegroup at a glance: a row for each character. -->
<script lang="ts">
  import { signed } from '../../../../engine/core/words';
  import type { Battlegroup, SkirmishEpisode } from '../../../../engine/generated/skirmish';
  import { isOptional } from '../../../../engine/skirmish/building/outfitting';
  import { partsOf } from '../../../../engine/skirmish/content/parts';
  import { profileOf } from '../../../../engine/skirmish/content/profile';
  import { rowOf } from '../../../../engine/skirmish/content/tables';
  import { STATS } from '../../../../engine/skirmish/content/vocabulary';
  import { STAT_MEANINGS, STAT_NAMES } from '../../../../engine/skirmish/text/names';
  import { rowText } from '../../../../engine/skirmish/text/row-text';
  import Icon from '../../../ui/Icon.svelte';
  import Medallion from '../../../ui/Medallion.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import { emblemOf, TABLE_LOOKS } from '../looks';
  import { suitColour } from './faces';

  const { episode, group }: { episode: SkirmishEpisode; group: Battlegroup } = $props();

  const profiles = $derived(group.characters.map((character) => profileOf(episode, character)));
</script>

<table>
  <thead>
    <tr>
      <th colspan="2"><span class="for-readers">Character</span></th>
      {#each STATS as stat (stat)}<th {@attach tooltip(STAT_MEANINGS[stat])}>{STAT_NAMES[stat]}</th>{/each}
      <th>Points</th>
    </tr>
  </thead>
  {#each profiles as profile, index (index)}
    {const { character, race, card, stats } = $derived(profile)}
    <tbody>
      <tr>
        <td class="face" rowspan="2">
          <Medallion emblem={emblemOf(episode, character)} colour={suitColour(profile)} />
        </td>
        <th scope="row" class="who one-line">
          <strong>{character.name}</strong>
          <span class="muted">{race?.name ?? '?'}, {card?.name ?? '?'}</span>
        </th>
        {#each STATS as stat (stat)}<td>{stats[stat] < 0 ? signed(stats[stat]) : stats[stat]}</td>{/each}
        <td class="points" rowspan="2">{profile.points}</td>
      </tr>
      <tr>
        <td colspan={STATS.length + 1}>
          <div class="parts">
            {#each partsOf(character).filter(({ table }) => isOptional(table)) as { table, id, path } (path)}
              {const row = $derived(rowOf(episode, table, id))}
              <span {@attach tooltip(row && { title: row.name, lines: [rowText(episode, table, row)] })}>
                <Icon name={row?.emblem ?? TABLE_LOOKS[table].emblem} />
                {row?.name ?? id}
              </span>
            {/each}
          </div>
        </td>
      </tr>
    </tbody>
  {/each}
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: center;
  }

  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 0.25rem 0;
    background: var(--panel-high);
    color: var(--brass);
    font-size: 0.9rem;
    font-weight: 500;
  }

  thead th + th {
    width: 2.85rem;
  }

  thead th:last-child {
    width: 3.8rem;
  }

  tbody {
    border-bottom: 1px solid var(--line);
    background: linear-gradient(#2e231a, #241b14);
  }

  tr:first-child > :is(td, .who) {
    padding-top: 0.4rem;
  }

  .face {
    width: 3.8rem;
    padding-bottom: 0.4rem;
    font-size: 2.8rem;
    line-height: 0;
  }

  .face :global(.medallion) {
    line-height: 1;
  }

  .who {
    max-width: 0;
    font-weight: 400;
    text-align: left;
  }

  strong {
    margin-right: 0.2rem;
    font: 700 1.1rem var(--display);
  }

  .points {
    color: var(--brass-bright);
    font-size: 1.35rem;
    font-weight: 700;
  }

  .parts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9rem;
    padding-bottom: 0.4rem;
    font-size: 0.92rem;
  }

  .parts :global(.icon) {
    color: var(--brass);
  }
</style>
