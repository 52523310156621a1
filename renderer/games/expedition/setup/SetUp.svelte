<script lang="ts">
  import { untrack } from 'svelte';
  import type { ExpeditionEpisode } from '../../../../engine/generated/expedition';
  import CommandButton from '../../../shell/CommandButton.svelte';
  import { prefer, preferences } from '../../../shell/preferences.svelte';
  import type { SetUpProps } from '../../game-module';
  import CastPicker from './CastPicker.svelte';
  import { Draft } from './draft.svelte';
  import ScenarioPicker from './ScenarioPicker.svelte';
  import WayOfPlaying from './WayOfPlaying.svelte';

  const { episode, library, onstart }: SetUpProps<ExpeditionEpisode> = $props();

  let draft = $state.raw(untrack(() => new Draft(episode, library, preferences().players ?? [])));
  const obstacle = $derived(draft.obstacle);

  function begin(): void {
    void prefer({ players: [...draft.names] });
    onstart(draft.setup, { ownDice: draft.ownDice, bots: draft.bots });
  }
</script>

<main>
  <header>
    <nav aria-label="Back"><CommandButton id="library" text="Library" /></nav>
    <h1 class="one-line">{episode.title}</h1>
    <nav aria-label="Help"><CommandButton id="rules" text="Rules" /></nav>
  </header>
  <div class="column"><ScenarioPicker {draft} /></div>
  <div class="column cast">
    <CastPicker {draft} list="party" />
    <CastPicker {draft} list="opponents" />
  </div>
  <div class="column">
    <div class="column ways"><WayOfPlaying bind:draft /></div>
    <p role="alert">{obstacle}</p>
    <button class="button primary large" disabled={obstacle !== null} onclick={begin}>Begin</button>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 26fr) minmax(0, 30fr) minmax(16rem, 17fr);
    gap: 0.9rem 1.6rem;
    height: 100vh;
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

  .cast {
    gap: 1.1rem;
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
