<!-- @component The first page of a game between rivals: its story, how it is won, and who plays, over the episode's cover. -->
<script lang="ts" generics="Content extends Episode">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { Episode } from '../../../engine/core/ruleset';
  import type { CoverComponent } from '../../games/game-module';
  import Prose from '../../ui/Prose.svelte';
  import CoverBackdrop from './CoverBackdrop.svelte';
  import StoryPage from './StoryPage.svelte';
  import StoryRules from './StoryRules.svelte';

  interface Props {
    episode: Content;
    scenario: { name: string; author?: string; description?: string; story?: { intro?: string } };
    Cover: CoverComponent<Content>;
    rules: ComponentProps<typeof StoryRules>['rules'];
    /** On the button that begins the game. */
    cry: string;
    onbegin: () => void;
    /** Who plays. */
    children: Snippet;
  }

  const { episode, scenario, Cover, rules, cry, onbegin, children }: Props = $props();
</script>

<StoryPage
  occasion="{episode.title}{scenario.author ? ` · A scenario by ${scenario.author}` : ''}"
  title={scenario.name}
  subtitle={scenario.description ?? ''}
  wide
  enterGoesOn
>
  {#if scenario.story?.intro}<Prose text={scenario.story.intro} />{/if}
  <StoryRules {rules}>{@render children()}</StoryRules>
  {#snippet backdrop()}<CoverBackdrop {episode}><Cover {episode} /></CoverBackdrop>{/snippet}
  {#snippet buttons()}<button class="button primary large" onclick={onbegin}>{cry}</button>{/snippet}
</StoryPage>
