<!-- @component The studio as a screen of its own, for an episode of the library. -->
<script lang="ts">
  import CommandButton from '../../shell/commands/CommandButton.svelte';
  import type { Studio } from './studio.svelte';
  import StudioView from './StudioView.svelte';

  const { studio }: { studio: Studio } = $props();
</script>

<main>
  <header class="top-bar">
    <nav aria-label="App"><CommandButton id="library" text="Library" /></nav>
    <h1 class="one-line">Print and play: {studio.printable.episode.title}</h1>
  </header>
  <StudioView {studio} />
</main>

<style>
  main {
    display: grid;
    grid-template: 2.6rem minmax(0, 1fr) / minmax(0, 1fr);
    height: var(--screen-height);
  }
</style>
