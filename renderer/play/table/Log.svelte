<script lang="ts" generics="Event extends GameEvent">
  import type { GameEvent } from '../../../engine/core/game';
  import type { PlayController } from '../controller.svelte';
  import { Chronicle, type LineStyle } from '../log-lines';

  interface Props {
    controller: Pick<PlayController, 'game' | 'history' | 'told' | 'viewer'>;
    styleOf: (event: Event) => LineStyle;
  }

  const { controller, styleOf }: Props = $props();

  const chronicle = $derived(new Chronicle(controller.game));
  const lines = $derived(chronicle.lines(controller.history, controller.told, controller.viewer));
</script>

<h2 class="caption">Chronicle</h2>
<!-- The herald says its news. It would read itself out anew for each viewer. -->
<!-- A reversed column keeps its newest line in sight, unless the reader has scrolled away. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a text that scrolls must take the keyboard's focus) -->
<div class="log" role="log" aria-live="off" aria-label="Chronicle" tabindex="0">
  <div class="lines">
    {#each lines as { key, text, event, struck } (key)}
      {const { tone, colour } = $derived(
        event ? styleOf(event as Event) : { tone: 'ruling', colour: undefined },
      )}
      <p class={[tone, { struck }]} style:border-color={colour}>{text}</p>
    {/each}
  </div>
</div>

<style>
  .log {
    display: flex;
    flex: 1 1 0;
    flex-direction: column-reverse;
    min-height: 6rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 0.55rem;
    background: #120d09c0;
    font-size: 0.9rem;
    line-height: 1.2;
    user-select: text;
  }

  .lines {
    margin-bottom: auto;
    padding: 0.3rem 0.5rem 0.5rem;
  }

  p {
    padding: 0.1rem 0 0.1rem 0.45rem;
    border-left: 3px solid transparent;
    color: #e0d3b8;
  }

  .heading {
    margin: 0.45rem 0 0.1rem;
    padding-left: 0;
    border: 0;
    color: var(--brass);
    font-family: var(--display);
    font-size: 0.84rem;
    font-weight: 500;
    text-wrap: balance;
  }

  .quiet {
    color: #ab9a7f;
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }

  .ruling {
    color: #9cc8f0;
  }

  .struck {
    text-decoration: line-through;
    opacity: 0.55;
  }
</style>
