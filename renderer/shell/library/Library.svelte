<script lang="ts" module>
  /** Outlives the screen, so that whoever comes back finds the shelves filled while they are checked. */
  let episodes: EpisodeEntry[] = $state.raw([]);

  /** Fills the shelves as the last run left them. */
  export async function recallLibrary(): Promise<void> {
    episodes = await window.portal.recallEpisodes().catch(() => []);
  }
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import type { EpisodeEntry, SaveEntry } from '../../../electron/bridge';
  import Invitation from '../../tutorial/Invitation.svelte';
  import TutorialsDialog from '../../tutorial/TutorialsDialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { arrival, arrive, hasArrived, spareMoment } from '../arrival.svelte';
  import BrokenFile from './BrokenFile.svelte';
  import CommandButton from '../commands/CommandButton.svelte';
  import { runCommand } from '../commands/commands.svelte';
  import EpisodeActions from './EpisodeActions.svelte';
  import EpisodeTile from './EpisodeTile.svelte';
  import Recoveries from './Recoveries.svelte';
  import SaveList from './SaveList.svelte';
  import { Shelf } from './shelf';

  /** More than a screen holds. A large library gets its tiles so many at a time, and takes clicks in between. */
  const TILES_AT_ONCE = 12;

  let tiles = $state(TILES_AT_ONCE);
  let saves: SaveEntry[] | undefined = $state.raw();
  let isChoosingTutorial = $state(false);

  const shelf = $derived(new Shelf(episodes));
  const playable = $derived(shelf.entries);
  const broken = $derived(episodes.filter((entry) => !entry.playable));

  async function refresh(): Promise<void> {
    await arrival;
    await Promise.all([
      window.portal.listSaves().then((listed) => (saves = listed)),
      window.portal.listEpisodes().then((listed) => (episodes = listed)),
    ]);
  }

  onMount(async () => {
    if (!hasArrived()) await arrive();
    await refresh();
  });

  $effect(() => {
    const shown = tiles;
    if (shown < playable.length) void arrival.then(spareMoment).then(() => (tiles = shown + TILES_AT_ONCE));
  });
</script>

<!-- Somebody who has just put a file in the library folder expects to find it on coming back. -->
<svelte:window onfocus={refresh} />

<main>
  <header>
    <span class="mark"><Icon name="magic-portal" /></span>
    <h1>Portal Tales</h1>
    <nav aria-label="App">
      <CommandButton id="open" text="Open a file" />
      <CommandButton id="library-folder" text="Library folder" />
      <button class="tool" onclick={() => (isChoosingTutorial = true)}>
        <span class="emblem"><Icon name="graduate-cap" /></span>Tutorial
      </button>
      <CommandButton id="rules" text="Rules" />
      <CommandButton id="mute" />
      <button class="button" onclick={() => runCommand('new')}>
        <Icon name="quill-ink" />Make an episode
      </button>
    </nav>
    <Invitation />
  </header>

  <section class="shelf" aria-labelledby="episodes">
    <h2 id="episodes" class="caption">Episodes</h2>
    <Recoveries />
    <ul
      class={[
        'episodes',
        { few: playable.length <= 3, several: playable.length === 5 || playable.length === 6 },
      ]}
    >
      {#each playable.slice(0, tiles) as entry (entry.handle)}
        <li>
          <EpisodeTile {entry} {shelf} />
          <div class="corner"><EpisodeActions {entry} onchange={refresh} /></div>
        </li>
      {/each}
    </ul>
    {#if broken.length > 0}
      <ul class="broken" aria-label="Episodes with problems">
        {#each broken as entry (entry.handle)}<li>
            <BrokenFile
              {...entry}
              heading={entry.editable && `“${entry.editable.title}” (${entry.fileName}) cannot be played yet`}
            >
              <EpisodeActions {entry} onchange={refresh} />
            </BrokenFile>
          </li>{/each}
      </ul>
    {/if}
  </section>

  <section class="shelf" aria-labelledby="saves">
    <h2 id="saves" class="caption">Your games</h2>
    {#if saves}<SaveList {saves} onchange={refresh} />{/if}
  </section>
</main>

{#if isChoosingTutorial}<TutorialsDialog onclose={() => (isChoosingTutorial = false)} />{/if}

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 21rem;
    gap: 1rem 2rem;
    height: var(--screen-height);
    padding: 1.3rem 2.5rem 2rem;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0.8rem;
  }

  .mark {
    display: flex;
    color: var(--brass);
    font-size: 2.9rem;
    filter: drop-shadow(0 0 0.7rem #d9b36c60);
  }

  h1 {
    flex: 1;
    background: linear-gradient(#fff1c8, #cf9f4d) text;
    color: transparent;
    font-size: 2.7rem;
    letter-spacing: 0.03em;
  }

  nav {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  .emblem {
    display: flex;
    font-size: 1.15em;
  }

  .shelf {
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
    min-height: 0;
  }

  .episodes {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fill, minmax(22rem, 1fr));
    grid-auto-rows: minmax(14.5rem, 18rem);
    gap: 1rem;
    min-height: 0;
    margin: -0.4rem;
    padding: 0.4rem;
    overflow-y: auto;
  }

  .episodes li {
    position: relative;
    container: tile / inline-size;
  }

  /* Those that a small window has no room for. */
  .episodes li:nth-child(n + 7) {
    content-visibility: auto;
    overflow-clip-margin: 1rem;
  }

  .corner {
    position: absolute;
    top: 0.5rem;
    right: 0.5rem;
  }

  .episodes.few {
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    grid-auto-rows: minmax(16rem, 1fr);
  }

  /* Two rows, which need no scrolling: three and two, or three and three. */
  .episodes.several {
    grid-template-columns: repeat(6, minmax(0, 1fr));
    grid-auto-rows: minmax(12rem, 1fr);
  }

  .several li {
    grid-column: span 2;
  }

  .several li:nth-child(4):nth-last-child(2),
  .several li:nth-child(5):last-child {
    grid-column: span 3;
  }

  .broken {
    display: grid;
    flex: none;
    gap: 0.4rem;
    max-height: 35%;
    overflow-y: auto;
  }
</style>
