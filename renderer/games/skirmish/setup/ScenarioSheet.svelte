<!-- @component The chosen scenario with its board, and who makes that board. -->
<script lang="ts">
  import FairnessMark from '../../../play/setup/FairnessMark.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import MapPicture from '../art/MapPicture.svelte';
  import type { Draft } from './draft.svelte';

  const { draft = $bindable(), onbuild }: { draft: Draft; onbuild: () => void } = $props();

  const GROUNDS = [
    { value: 'given', label: 'The scenario’s map' },
    { value: 'terrain', label: 'Place the terrain' },
    { value: 'dungeon', label: 'Build a dungeon' },
  ] as const;
  const TASKS = {
    terrain: {
      about: 'This map is cleared, and you take turns to put terrain on it.',
      verb: 'Place it now',
    },
    dungeon: {
      about: 'You take turns to lay rooms, hallways, doors and terrain.',
      verb: 'Build it now',
    },
  };

  const { scenario, ground, map, rules } = $derived(draft);
</script>

<h2 class="caption">The battlefield</h2>
<section class="panel" aria-label="About {scenario.name}">
  <header>
    <h3>{scenario.name}</h3>
    {#if scenario.author}<span class="muted">by {scenario.author}</span>{/if}
    <FairnessMark scenario={scenario.id} library={[draft.episode]} />
    {#if scenario.description}<p>{scenario.description}</p>{/if}
  </header>
  <figure>
    {#if draft.outlook}
      <MapPicture map={draft.outlook} {rules} episode={draft.episode.id} />
    {:else}
      <span class="unbuilt"><Icon name="trowel" /></span>
    {/if}
    {#if ground !== 'given'}
      <figcaption>
        {map ? 'This is the board that you made.' : TASKS[ground].about}
        <button class="button small" data-opens="yard" onclick={onbuild}>
          {map ? 'Make it anew' : TASKS[ground].verb}
        </button>
      </figcaption>
    {/if}
  </figure>
  <Segments label="The board" options={GROUNDS} bind:value={draft.ground} />
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.45rem;
    min-height: 0;
    padding: 0.6rem 0.7rem;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.6rem;
    max-height: 5rem;
    overflow-y: auto;
  }

  h3 {
    color: var(--brass-bright);
    font-size: 1.35rem;
    line-height: 1.25;
  }

  p {
    width: 100%;
    font: italic 1.02rem/1.35 var(--book);
  }

  figure {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .unbuilt {
    display: grid;
    place-items: center;
    color: var(--line);
    font-size: 7rem;
  }

  figcaption {
    margin-top: 0.4rem;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.8rem;
  }

  button {
    flex: none;
  }
</style>
