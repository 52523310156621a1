<!-- @component A whole battlegroup, at a glance or as its characters' cards. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Problem } from '../../../../engine/core/problems';
  import { capitalised, count } from '../../../../engine/core/words';
  import type { Battlegroup, SkirmishEpisode } from '../../../../engine/generated/skirmish';
  import { pointsOf } from '../../../../engine/skirmish/content/profile';
  import Icon from '../../../ui/Icon.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import CharacterCard from '../cards/CharacterCard.svelte';
  import { VALUE_EMBLEMS } from '../looks';
  import { groupEmblem } from './faces';
  import GroupTable from './GroupTable.svelte';
  import PointsMeter from './PointsMeter.svelte';

  interface Props {
    episode: SkirmishEpisode;
    group: Battlegroup;
    limit: number;
    problems: readonly Problem[];
    /** The buttons at its foot. */
    children: Snippet;
  }

  const { episode, group, limit, problems, children }: Props = $props();

  const VIEWS = [
    { value: 'table', label: 'At a glance' },
    { value: 'cards', label: 'Cards' },
  ] as const;

  let view: (typeof VIEWS)[number]['value'] = $state('table');
</script>

<section aria-label={group.name}>
  <header>
    <span class="emblem"><Icon name={groupEmblem(group)} /></span>
    <div class="words">
      <div class="title">
        <h2 class="one-line">{group.name}</h2>
        {#each new Set(group.values) as value (value)}<span class="muted">
            <Icon name={VALUE_EMBLEMS[value]} />
            {capitalised(value)}
          </span>{/each}
      </div>
      {#if group.description}<p class="story">{group.description}</p>{/if}
      {#if problems.length > 0}
        <p class="bad" role="alert">
          {problems[0].message}
          {problems.length > 1 ? `It has ${count(problems.length - 1, 'more problem')}.` : ''}
        </p>
      {/if}
    </div>
    <div class="beside">
      <PointsMeter points={pointsOf(episode, group)} {limit} />
      <Segments label="View" options={VIEWS} bind:value={view} />
    </div>
  </header>
  {#key group}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="body" tabindex="0">
      {#if view === 'table'}
        <GroupTable {episode} {group} />
      {:else}
        <ul aria-label="Cards">
          {#each group.characters as character, index (index)}<li>
              <CharacterCard {episode} {character} />
            </li>{/each}
        </ul>
      {/if}
    </div>
  {/key}
  <footer>{@render children()}</footer>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.7rem;
  }

  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 13rem;
    align-items: center;
    gap: 0.9rem;
  }

  .emblem {
    display: flex;
    color: var(--brass);
    font-size: 3rem;
  }

  .title {
    display: flex;
    align-items: baseline;
    gap: 0.9rem;
    white-space: nowrap;
  }

  h2 {
    color: var(--brass-bright);
    font-size: 1.6rem;
    line-height: 1.25;
  }

  .story {
    max-height: 3.9em;
    overflow-y: auto;
    font: italic 1.02rem/1.38 var(--book);
  }

  .beside {
    display: grid;
    gap: 0.5rem;
  }

  .body {
    overflow-y: auto;
  }

  .bad {
    color: var(--bad);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, 20em);
    align-content: start;
    justify-content: space-around;
    gap: 0.8rem 0.4rem;
    font-size: 0.88rem;
  }

  li {
    display: flex;
  }

  footer {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
</style>
