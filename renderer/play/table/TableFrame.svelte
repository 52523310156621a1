<!-- @component The layout of a table: a toolbar, the board between two sides, and the prompt under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CommandButton from '../../shell/commands/CommandButton.svelte';
  import { runCommand } from '../../shell/commands/commands.svelte';
  import Coach from '../../tutorial/Coach.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import type { PlayController } from '../controller.svelte';
  import Curtain from './Curtain.svelte';
  import HintNote from '../bots/HintNote.svelte';
  import TurnClock from './TurnClock.svelte';

  interface Props {
    controller: Pick<
      PlayController,
      | 'isRunning'
      | 'isOver'
      | 'replayAt'
      | 'hints'
      | 'undoRefusal'
      | 'isPlaytest'
      | 'tutor'
      | 'carryOn'
      | 'locate'
      | 'curtain'
      | 'secrecy'
      | 'clock'
      | 'saver'
      | 'headStart'
    >;
    title: string;
    subtitle: string;
    /** Explains the subtitle. */
    tip?: string;
    left: Snippet;
    board: Snippet;
    prompt: Snippet;
    right: Snippet;
  }

  const { controller, title, subtitle, tip, left, board, prompt, right }: Props = $props();

  const trailing = $derived(controller.headStart.trailing(controller));
  const inert = $derived(controller.curtain !== null);
</script>

<main
  data-testid="table"
  aria-busy={controller.isRunning}
  data-settled={!controller.saver.isSaving && !controller.headStart.isOn}
>
  <header class="top-bar">
    <nav aria-label="File">
      {#if controller.isPlaytest}
        <button class="button primary small" onclick={() => runCommand('playtest')}>
          Back to the editor <kbd>F5</kbd>
        </button>
      {:else}
        <CommandButton id="library" text="Library" />
        <CommandButton id="save-as" text="Save" />
      {/if}
      <CommandButton id="rules" text="Rules" />
      <CommandButton id="map-key" text="Map key" />
      <div class="zoom" role="group" aria-label="Zoom">
        <CommandButton id="zoom-out" sign="−" />
        <CommandButton id="zoom-in" sign="+" />
        <CommandButton id="fit" />
      </div>
    </nav>
    <div class="title">
      <h1 class="one-line">{title}</h1>
      <span class="one-line muted" data-testid="progress" {@attach tooltip(tip)}>{subtitle}</span>
      <TurnClock clock={controller.clock} />
    </div>
    <nav aria-label="Game">
      <CommandButton id="undo" text="Undo" refusal={trailing.undoRefusal} />
      <CommandButton id="redo" />
      <CommandButton id="peek" text="Peek" />
      <CommandButton id="hint" text="Hint" refusal={controller.hints.refusal} />
      <CommandButton id="seats" text="Bots" />
      <CommandButton id="referee" text="Referee" />
      <CommandButton id="own-dice" />
      <CommandButton id="shortcuts" />
      <CommandButton id="mute" />
    </nav>
  </header>
  {#if controller.tutor && !controller.isOver && controller.replayAt === null}<div class="coach">
      <Coach tutor={controller.tutor} {controller} />
    </div>{/if}
  <aside class="left" {inert}>{@render left()}</aside>
  <div class="board" {inert}>{@render board()}</div>
  <div class="prompt" {inert}>{@render prompt()}</div>
  <aside class="right" {inert}>{@render right()}<HintNote hints={controller.hints} /></aside>
  {#if controller.curtain}
    {#key controller.curtain.seat}<Curtain call={controller.curtain} secrecy={controller.secrecy} />{/key}
  {/if}
</main>

<style>
  main {
    position: relative;
    display: grid;
    grid-template:
      'head head head' 2.5rem
      'left board right' minmax(0, 1fr)
      'left prompt right' auto / 14.5rem minmax(0, 1fr) 16rem;
    gap: 0.4rem 0.5rem;
    height: var(--screen-height);
    padding: 0 0.6rem 0.6rem;
  }

  main:has(> .coach) {
    grid-template-areas: 'head head head' 'left coach right' 'left board right' 'left prompt right';
    grid-template-rows: 2.5rem auto minmax(0, 1fr) auto;
  }

  /* Each on a layer of its own, or a panel that comes up over the board would have them all painted again. */
  header,
  aside,
  .prompt {
    will-change: opacity;
  }

  .coach {
    grid-area: coach;
  }

  header {
    grid-area: head;
    margin: 0 -0.6rem;
    box-shadow: 0 0.2rem 0.6rem #00000080;
  }

  nav {
    display: flex;
    gap: 0.15rem;
    white-space: nowrap;
  }

  .zoom {
    display: flex;
    margin-left: 0.2rem;
    padding-left: 0.2rem;
    border-left: 1px solid var(--line);
    font-size: 0.85rem;
  }

  nav:last-child {
    justify-content: end;
  }

  .title {
    display: flex;
    align-items: baseline;
    gap: 0.8rem;
  }

  /* Beside a clock, the round matters more than the whole title. */
  .title:has(> :global([role='timer'])) > span {
    flex: none;
  }

  aside {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    min-height: 0;
    padding-top: 0.2rem;
  }

  .left {
    grid-area: left;
  }

  .right {
    position: relative;
    grid-area: right;
  }

  .board {
    position: relative;
    grid-area: board;
  }

  .prompt {
    grid-area: prompt;
  }
</style>
