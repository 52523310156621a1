<script lang="ts">
  import { count } from '../../../../engine/core/words';
  import CoverBackdrop from '../../../play/story/CoverBackdrop.svelte';
  import StoryPage from '../../../play/story/StoryPage.svelte';
  import StoryRules from '../../../play/story/StoryRules.svelte';
  import Prose from '../../../ui/Prose.svelte';
  import Sign from '../cards/Sign.svelte';
  import EpisodeCover from '../cover/EpisodeCover.svelte';
  import { LIVERIES, STAT_EMBLEMS } from '../looks';
  import { specialRulesOf } from '../setup/notes';
  import type { Controller } from './director.svelte';
  import { goalsOf } from './goals';

  const { controller, onbegin }: { controller: Controller; onbegin: () => void } = $props();

  const { table } = $derived(controller.game);
  const { scenario, episode, seats } = $derived(table);
  const goal = $derived({
    emblem: STAT_EMBLEMS.points,
    text: `Once somebody has ${count(table.target, 'point')}, the highest score wins at the end of that turn.`,
  });
</script>

<StoryPage
  occasion="{episode.title}{scenario.author ? ` · A scenario by ${scenario.author}` : ''}"
  title={scenario.name}
  subtitle={scenario.description ?? ''}
  wide
  enterGoesOn
>
  {#if scenario.story?.intro}<Prose text={scenario.story.intro} />{/if}
  <StoryRules rules={[goal, ...goalsOf(table), ...specialRulesOf(table)]}>
    {#each seats as { id, name, colour } (id)}
      {const player = $derived(controller.playerName(id))}
      <span>
        <Sign livery={colour} colour={LIVERIES[colour].colour} /> <b>{name}</b>{player ? `: ${player}` : ''}
      </span>
    {/each}
  </StoryRules>
  {#snippet backdrop()}<CoverBackdrop><EpisodeCover {episode} /></CoverBackdrop>{/snippet}
  {#snippet buttons()}<button class="button primary large" onclick={onbegin}>Go in</button>{/snippet}
</StoryPage>
