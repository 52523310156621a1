<!-- @component A table's prompt: the game's own words and buttons, or those of the referee or of a game that is over. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { PlayController } from '../controller.svelte';
  import PromptBar from './PromptBar.svelte';
  import { useAsking } from '../speech/asking.svelte';
  import WatchControls from '../bots/WatchControls.svelte';

  interface Props extends ComponentProps<typeof PromptBar> {
    controller: Pick<
      PlayController,
      | 'game'
      | 'state'
      | 'bots'
      | 'busy'
      | 'isOver'
      | 'isRunning'
      | 'thinker'
      | 'skip'
      | 'refereeing'
      | 'setRefereeing'
    >;
    /** Something waits to be read, which a skip would not end. */
    isWaiting: boolean;
    onsummary: () => void;
  }

  const { controller, isWaiting, onsummary, children, ...words }: Props = $props();

  const asking = useAsking();

  $effect(() => {
    asking.isWaiting = isWaiting;
    return () => (asking.isWaiting = false);
  });
</script>

{#if controller.refereeing}
  <PromptBar
    who="Referee"
    text="The game is paused. Move any piece, by dragging or with Enter, or use the panel on the left."
  >
    <button class="button primary" onclick={() => controller.setRefereeing(false)}>Back to the game</button>
  </PromptBar>
{:else if controller.isOver && !controller.busy}
  <PromptBar who="The game is over" text={controller.game.prompt(controller.state)}>
    <button class="button primary" onclick={onsummary}>Show the summary</button>
  </PromptBar>
{:else}
  <PromptBar {...words}>
    {#if controller.thinker}<span class="thinking muted" data-testid="thinking">Thinking…</span>{/if}
    {#if controller.isRunning && !isWaiting}
      <button class="tool" onclick={() => controller.skip()}>Skip <kbd>Space</kbd></button>
    {/if}
    {@render children?.()}
    <WatchControls bots={controller.bots} />
  </PromptBar>
{/if}

<style>
  /* Only a wait that is longer than the usual pause needs explaining. */
  .thinking {
    animation: appear 0.3s 0.7s backwards;
  }
</style>
