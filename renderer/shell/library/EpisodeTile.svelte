<script lang="ts">
  import type { EpisodeEntry } from '../../../electron/bridge';
  import { count } from '../../../engine/core/words';
  import { describing } from '../../ui/describing';
  import Icon from '../../ui/Icon.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import { hasArrived } from '../arrival.svelte';
  import DifficultyMark from '../difficulty/DifficultyMark.svelte';
  import EpisodeFace from './EpisodeFace.svelte';
  import { takeNewcomer } from './installing';
  import { openEpisode } from '../navigation.svelte';
  import { knownFigureOf, type Shelf } from './shelf';
  import TileCover from './TileCover.svelte';

  const { entry, shelf }: { entry: EpisodeEntry; shelf: Shelf } = $props();
  const id = $props.id();

  // The main process loads the games' rules to find a picture, so that too waits for the home screen.
  const episode = $derived({ ...entry.playable!, ...(!hasArrived() && { cover: undefined }) });
  const warnings = $derived(entry.problems.map(({ message }) => message));
</script>

<button
  class="tile"
  aria-describedby={id}
  onclick={() => openEpisode(entry)}
  {@attach (tile) => void (takeNewcomer(entry.handle) && tile.focus())}
>
  <span class="for-readers">Play</span><EpisodeFace {episode} scenarios={episode.scenarios.length}>
    {#snippet painting()}
      <TileCover handle={entry.handle} ruleset={episode.ruleset} />
    {/snippet}
    <span class="invitation" aria-hidden="true">
      <DifficultyMark
        {id}
        captioned
        known={knownFigureOf(entry)}
        library={() => shelf.read(entry)}
        scenario={episode.scenarios[0].id}
        subject={episode.scenarios.length > 1 ? 'First scenario' : undefined}
      />
      <span class="button primary large">Play</span>
    </span>
  </EpisodeFace>
  {#if warnings.length > 0}
    <span
      class="warnings"
      {@attach describing}
      {@attach tooltip({ title: 'It plays, but…', lines: warnings.slice(0, 4) })}
    >
      <Icon name="hazard-sign" />
      {count(warnings.length, 'warning')}
    </span>
  {/if}
</button>

<style>
  .tile {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 0.7rem;
  }

  .invitation {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }

  @container (aspect-ratio < 0.85) or (width < 20rem) {
    .invitation {
      flex-direction: row;
      align-items: center;
      justify-content: space-between;
    }
  }

  .warnings {
    position: absolute;
    top: 2.5rem;
    right: 0.5rem;
    padding: 0.15rem 0.6rem;
    border-radius: 1rem;
    background: #120c08d8;
    color: var(--gold);
    font-size: 0.9rem;
  }
</style>
