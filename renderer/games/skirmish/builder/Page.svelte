<!-- @component A screen beside the set-up: a bar with the way back, a title and some tools, over its content. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CommandButton from '../../../shell/commands/CommandButton.svelte';

  interface Props {
    title: string;
    /** The name of the screen that `onback` leads to. */
    back: string;
    onback: () => void;
    tools?: Snippet;
    children: Snippet;
  }

  const { title, back, onback, tools, children }: Props = $props();
</script>

<main>
  <header class="top-bar">
    <nav aria-label="Back">
      <button class="tool" aria-label="Back to {back}" onclick={onback} {@attach (button) => button.focus()}>
        ‹ {back}
      </button>
    </nav>
    <h1 class="one-line">{title}</h1>
    <nav aria-label="Tools">{@render tools?.()}<CommandButton id="rules" text="Rules" /></nav>
  </header>
  <div>{@render children()}</div>
</main>

<style>
  main {
    display: grid;
    grid-template: 2.9rem minmax(0, 1fr) / minmax(0, 1fr);
    height: var(--screen-height);
  }

  nav {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    white-space: nowrap;
  }

  nav:last-child {
    justify-self: end;
  }

  div {
    padding: 0.8rem 1.2rem 1rem;
  }
</style>
