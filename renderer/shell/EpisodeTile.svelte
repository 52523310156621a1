<script lang="ts">
  import type { EpisodeEntry } from '../../electron/bridge';
  import { count } from '../../engine/core/words';
  import { loadCover } from '../games/registry';
  import Icon from '../ui/Icon.svelte';
  import Picture from '../ui/Picture.svelte';
  import { tooltip } from '../ui/tooltip.svelte';
  import { openEpisode } from './navigation.svelte';

  const { entry }: { entry: EpisodeEntry } = $props();

  const episode = $derived(entry.playable!);
  const handle = $derived(entry.handle);
  const ruleset = $derived(episode.ruleset);
  const artwork = $derived(Promise.all([loadCover(ruleset), window.portal.readEpisode(handle)]));
  const warnings = $derived(entry.problems.map(({ message }) => message));
</script>

<button class="tile" aria-label="Play {episode.title}" onclick={() => openEpisode(entry)}>
  <span class="art">
    <Picture episode={episode.id} path={episode.cover}>
      {#await artwork then [Cover, read]}
        {#if read.ok}<Cover episode={read.value} />{/if}
      {/await}
    </Picture>
  </span>
  {#if warnings.length > 0}
    <span class="warnings" {@attach tooltip({ title: 'It plays, but…', lines: warnings.slice(0, 4) })}>
      <Icon name="hazard-sign" />
      {count(warnings.length, 'warning')}
    </span>
  {/if}
  <span class="text">
    <span class="words">
      <span class="facts one-line">
        {#if episode.emblem}<Icon name={episode.emblem} />{/if}
        {episode.ruleset} · {count(episode.scenarios.length, 'scenario')}{episode.author
          ? ` · ${episode.author}`
          : ''}
      </span>
      <span class="title">{episode.title}</span>
      {#if episode.description}<span class="description">{episode.description}</span>{/if}
    </span>
    <span class="button primary large">Play</span>
  </span>
</button>

<style>
  .tile {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border-radius: 0.7rem;
    background: var(--panel);
    box-shadow:
      0 0 0 1px #7a5f38,
      0 0.3rem 0.5rem #000000a0;
    container-type: size;
  }

  .tile:hover {
    box-shadow: 0 0 0 2px var(--brass);
  }

  .art {
    position: absolute;
    inset: 0;
    transition: scale 0.45s ease-out;
  }

  .tile:hover .art {
    scale: 1.02;
  }

  .text {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: end;
    gap: 3cqw;
    padding: 4rem 3.5cqw 3cqw;
    background: linear-gradient(transparent, #120c08d8 45%, #120c08f4);
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    min-width: 0;
  }

  .facts {
    color: var(--brass);
    font: 500 clamp(0.8rem, 2cqw, 1rem) var(--display);
    letter-spacing: 0.04em;
  }

  .title,
  .description {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .title {
    font: 700 clamp(1.5rem, 5.6cqw, 3.2rem) / 1.08 var(--display);
    text-shadow: 0 2px 0.6rem #000;
  }

  .description {
    max-width: 38rem;
    color: #e3d5b8;
    font: clamp(0.9rem, 2.2cqw, 1.15rem) / 1.3 var(--book);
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
