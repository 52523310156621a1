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

  const { controller, onbegin }: { controller: Controller; onbegin: () => void } = $props();

  const { table } = $derived(controller.game);
  const { scenario, episode, seats } = $derived(table);
  const goal = $derived({
    emblem: STAT_EMBLEMS.points,
    text: `The first to ${count(table.target, 'point')} ends the game. Score by bringing characters out over another colour’s starting line, and by killing enemies.`,
  });
</script>

<StoryPage
  occasion="{episode.title}{scenario.author ? ` · A scenario by ${scenario.author}` : ''}"
  title={scenario.name}
  subtitle={scenario.description ?? ''}
  wide={scenario.name.length > 20}
  enterGoesOn
>
  {#if scenario.story}<Prose text={scenario.story} />{/if}
  <ul aria-label="The rules of this game">
    {#each [goal, ...specialRulesOf(table)] as { emblem, text } (text)}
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
