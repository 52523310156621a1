<script lang="ts">
  import type { EpisodeEntry } from '../../../electron/bridge';
  import { count } from '../../../engine/core/words';
  import { loadCover } from '../../games/registry';
  import { describing } from '../../ui/describing';
  import Icon from '../../ui/Icon.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import DifficultyMark from '../difficulty/DifficultyMark.svelte';
  import EpisodeFace from './EpisodeFace.svelte';
  import { openEpisode } from '../navigation.svelte';
  import type { Shelf } from './shelf';

  const { entry, shelf }: { entry: EpisodeEntry; shelf: Shelf } = $props();
  const id = $props.id();

  const episode = $derived(entry.playable!);
  const handle = $derived(entry.handle);
  const ruleset = $derived(episode.ruleset);
  const artwork = $derived(Promise.all([loadCover(ruleset), window.portal.readEpisode(handle)]));
  const warnings = $derived(entry.problems.map(({ message }) => message));
</script>

<button class="tile" aria-describedby={id} onclick={() => openEpisode(entry)}>
  <span class="for-readers">Play</span><EpisodeFace {episode} scenarios={episode.scenarios.length}>
    {#snippet painting()}
      {#await artwork then [Cover, read]}
        {#if read.ok}<Cover episode={read.value} />{/if}
      {/await}
    {/snippet}
    <span class="invitation" aria-hidden="true">
      <DifficultyMark
        {id}
        captioned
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
    top: 0.6rem;
    left: 0.6rem;
    padding: 0.15rem 0.6rem;
    border-radius: 1rem;
    background: #120c08d8;
    color: var(--gold);
    font-size: 0.9rem;
  }
</style>
