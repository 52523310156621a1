<!-- @component The draft as its tile in the library will show it. -->
<script lang="ts">
  import { count } from '../../../../../engine/core/words';
  import { scenariosOf } from '../../../../../engine/expedition/content/scenarios';
  import type { ExpeditionEpisode } from '../../../../../engine/generated/expedition';
  import Icon from '../../../../ui/Icon.svelte';
  import Picture from '../../../../ui/Picture.svelte';
  import Landscape from '../../cover/Landscape.svelte';

  const { episode }: { episode: ExpeditionEpisode } = $props();

  // Derived, so that typing a description does not paint the landscape again.
  const map = $derived(episode.maps[0]);
  const hourSeed = $derived(episode.id);
  const facts = $derived(
    [episode.ruleset, count(scenariosOf(episode).length, 'scenario'), episode.author].filter(Boolean),
  );
</script>

<figure aria-label="As the library shows it">
  <Picture episode={episode.id} path={episode.cover}><Landscape {map} {hourSeed} /></Picture>
  <figcaption>
    <p class="facts one-line">
      {#if episode.emblem}<Icon name={episode.emblem} />{/if}
      {facts.join(' · ')}
    </p>
    <p class="title">{episode.title}</p>
    <p class="description">{episode.description}</p>
  </figcaption>
</figure>

<style>
  figure {
    position: relative;
    overflow: hidden;
    border-radius: 0.7rem;
    box-shadow:
      0 0 0 1px #7a5f38,
      var(--raised);
    container-type: size;
  }

  figcaption {
    position: absolute;
    inset: auto 0 0;
    padding: 4rem 3.5cqw 3cqw;
    background: linear-gradient(transparent, #120c08d8 45%, #120c08f4);
  }

  .facts {
    color: var(--brass);
    font: 500 clamp(0.8rem, 2cqw, 1rem) var(--display);
    letter-spacing: 0.04em;
  }

  .title,
  .description {
    display: -webkit-box;
    margin-top: 0.2rem;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .title {
    font: 700 clamp(1.5rem, 5.6cqw, 3.2rem) / 1.08 var(--display);
  }

  .description {
    color: #e3d5b8;
    font: clamp(0.9rem, 2.2cqw, 1.15rem) / 1.3 var(--book);
  }
</style>
