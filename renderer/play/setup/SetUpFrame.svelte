<!-- @component The layout of a set-up screen: three columns, and Begin under the last. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Episode } from '../../../engine/core/ruleset';
  import CommandButton from '../../shell/commands/CommandButton.svelte';

  interface Props {
    episode: Episode;
    /** Of the width, for each column. */
    shares: [left: number, middle: number, right: number];
    /** Why the game cannot begin, or null. */
    obstacle: string | null;
    onbegin: () => void;
    left: Snippet;
    middle: Snippet;
    right: Snippet;
  }

  const { episode, shares, obstacle, onbegin, left, middle, right }: Props = $props();
</script>

<main
  style:grid-template-columns="minmax(0, {shares[0]}fr) minmax(0, {shares[1]}fr) minmax(16rem, {shares[2]}fr)"
>
  <header>
    <nav aria-label="Back"><CommandButton id="library" text="Library" /></nav>
    <h1 class="one-line">{episode.title}</h1>
    <nav aria-label="Help">
      <CommandButton id="tutorial-{episode.ruleset}" text="Tutorial" />
      <CommandButton id="rules" text="Rules" />
    </nav>
  </header>
  <div class="column">{@render left()}</div>
  <div class="column">{@render middle()}</div>
  <div class="column">
    <div class="column ways">{@render right()}</div>
    <p role="alert">{obstacle}</p>
    <button class="button primary large" disabled={obstacle !== null} onclick={onbegin}>Begin</button>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    gap: 0.9rem 1.6rem;
    height: var(--screen-height);
    padding: 0.8rem 1.6rem 1.4rem;
  }

  header {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: 1fr minmax(0, auto) 1fr;
    align-items: center;
    gap: 1rem;
  }

  nav:last-child {
    display: flex;
    justify-self: end;
  }

  h1 {
    color: var(--brass-bright);
    font-size: 2rem;
    line-height: 1.25;
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-height: 0;
  }

  .ways {
    flex: 1;
    margin: -0.25rem;
    padding: 0.25rem;
    overflow-y: auto;
  }

  p {
    color: var(--bad);
  }

  .large {
    flex: none;
    height: 3.2rem;
    font-size: 1.5rem;
  }
</style>
