<script lang="ts">
  import { count } from '../../../../engine/core/words';
  import StoryPage from '../../../play/story/StoryPage.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Prose from '../../../ui/Prose.svelte';
  import Sign from '../cards/Sign.svelte';
  import { LIVERIES, STAT_EMBLEMS } from '../looks';
  import { specialRulesOf } from '../setup/notes';
  import Backdrop from './Backdrop.svelte';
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
  {#if scenario.story}<Prose text={scenario.story} />{/if}
  <ul aria-label="The rules of this game">
    {#each [goal, ...goalsOf(table), ...specialRulesOf(table)] as { emblem, text } (text)}
      <li><Icon name={emblem} /><span>{text}</span></li>
    {/each}
  </ul>
  <p>
    {#each seats as { id, name, colour } (id)}
      {const player = $derived(controller.playerName(id))}
      <span>
        <Sign livery={colour} colour={LIVERIES[colour].colour} /> <b>{name}</b>{player ? `: ${player}` : ''}
      </span>
    {/each}
  </p>
  {#snippet backdrop()}<Backdrop {episode} />{/snippet}
  {#snippet buttons()}<button class="button primary large" onclick={onbegin}>Enter</button>{/snippet}
</StoryPage>

<style>
  ul {
    display: grid;
    gap: 0.35rem;
    padding: 0.55rem 0.8rem;
    border-radius: 0.4rem;
    background: #c9ae7450;
    font-size: 0.98rem;
    line-height: 1.15;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  li :global(.icon) {
    color: #6e2a1c;
    font-size: 1.4rem;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1.1rem;
    font-size: 0.98rem;
  }
</style>
