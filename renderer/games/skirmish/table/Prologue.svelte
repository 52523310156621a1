<script lang="ts">
  import { count } from '../../../../engine/core/words';
  import { SEATS } from '../../../../engine/skirmish/table';
  import { RECONSTRUCTION } from '../../../../engine/skirmish/text/chapters/basics';
  import { seatName } from '../../../../engine/skirmish/text/names';
  import CoverBackdrop from '../../../play/story/CoverBackdrop.svelte';
  import StoryPage from '../../../play/story/StoryPage.svelte';
  import StoryRules from '../../../play/story/StoryRules.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Prose from '../../../ui/Prose.svelte';
  import EpisodeCover from '../cover/EpisodeCover.svelte';
  import { SIDE_LOOKS } from '../looks';
  import type { Controller } from './director.svelte';
  import { goalsOf } from './goals';

  const { controller, onbegin }: { controller: Controller; onbegin: () => void } = $props();

  const { table } = $derived(controller.game);
  const { scenario, episode, battlegroups, lastTurn } = $derived(table);
  const rules = $derived([
    ...goalsOf(table).map(({ emblem, name, points, text }) => ({
      emblem,
      text: `${name}, ${count(points, 'point')}. ${text}`,
    })),
    {
      emblem: 'hourglass',
      text: `Scores count after ${count(lastTurn, 'turn')}. A side that has nobody left loses at once.`,
    },
  ]);
</script>

<StoryPage
  occasion="{episode.title}{scenario.author ? ` · A scenario by ${scenario.author}` : ''}"
  title={scenario.name}
  subtitle={scenario.description ?? ''}
  wide
  enterGoesOn
>
  {#if scenario.story?.intro}<Prose text={scenario.story.intro} />{/if}
  <StoryRules {rules}>
    {#each SEATS as seat, side (seat)}
      {const player = $derived(controller.playerName(seat))}
      <span>
        <span style:color={SIDE_LOOKS[side].colour}><Icon name={SIDE_LOOKS[side].sign} /></span>
        <b>{seatName(seat)}</b>: {battlegroups[side].name}{player ? ` (${player})` : ''}
      </span>
    {/each}
    <small>{RECONSTRUCTION}</small>
  </StoryRules>
  {#snippet backdrop()}<CoverBackdrop><EpisodeCover {episode} /></CoverBackdrop>{/snippet}
  {#snippet buttons()}<button class="button primary large" onclick={onbegin}>To battle</button>{/snippet}
</StoryPage>

<style>
  small {
    width: 100%;
    color: var(--ink-soft);
    font-size: 0.85rem;
    text-align: center;
  }
</style>
