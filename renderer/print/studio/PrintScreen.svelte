<!-- @component The studio as a screen of its own, for an episode of the library. -->
<script lang="ts">
  import CommandButton from '../../shell/CommandButton.svelte';
  import type { Studio } from './studio.svelte';
  import StudioView from './StudioView.svelte';

  const { studio }: { studio: Studio } = $props();
</script>

<main>
  <header>
    <nav aria-label="App"><CommandButton id="library" text="Library" /></nav>
    <h1 class="one-line">Print and play: {studio.printable.episode.title}</h1>
  </header>
  <StudioView {studio} />
</main>

<style>
  main {
    display: grid;
    grid-template: 2.6rem minmax(0, 1fr) / minmax(0, 1fr);
    height: 100vh;
  }

  header {
    display: grid;
    grid-template-columns: 1fr minmax(0, auto) 1fr;
    align-items: center;
    gap: 1rem;
    padding: 0 0.6rem;
    border-bottom: 1px solid var(--line);
    background: linear-gradient(#241a13, #18110c);
  }

  h1 {
    color: var(--brass-bright);
    font-size: 1.25rem;
    line-height: 1.4;
  }
</style>
