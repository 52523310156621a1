<!-- @component An episode's cover with its title and facts, filling its parent. Made of spans, to fit in a button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Episode } from '../../../engine/core/ruleset';
  import { count } from '../../../engine/core/words';
  import { describing } from '../../ui/describing';
  import Icon from '../../ui/Icon.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { wholeInTip } from '../../ui/tooltip.svelte';

  interface Props {
    episode: Pick<Episode, 'id' | 'ruleset' | 'title' | 'description' | 'author' | 'emblem' | 'cover'>;
    scenarios: number;
    /** Shows if the episode has no cover of its own. */
    painting: Snippet;
    /** Stands beside the words. */
    children?: Snippet;
  }

  const { episode, scenarios, painting, children }: Props = $props();
</script>

<span class="face">
  <span class="art" aria-hidden="true">
    <Picture episode={episode.id} path={episode.cover}>{@render painting()}</Picture>
  </span>
  <span class="text">
    <span class="words">
      <span class="facts one-line" {@attach describing}>
        <span class="one-line">
          {#if episode.emblem}<Icon name={episode.emblem} />{/if}
          {episode.ruleset} · {count(scenarios, 'scenario')}
        </span>
        {#if episode.author}<span>· {episode.author}</span>{/if}
      </span>
      <span class="title">{episode.title}</span>
      {#if episode.description}<span class="description" {@attach describing} {@attach wholeInTip}>
          {episode.description}
        </span>{/if}
    </span>
    {@render children?.()}
  </span>
</span>

<style>
  .face {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: 0.7rem;
    background: var(--panel);
    box-shadow:
      0 0 0 1px #7a5f38,
      0 0.3rem 0.5rem #000000a0;
    container-type: size;
  }

  :global(button:hover) > .face {
    box-shadow: 0 0 0 2px var(--brass);
  }

  .art {
    position: absolute;
    inset: 0;
    transition: scale 0.45s ease-out;
  }

  :global(button:hover) .art {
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

  /* An author's name shows whole, or wraps out of sight. */
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.3em;
    height: 1lh;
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

  /* Small and nearly square, it has room for a line or two, and none beside them. */
  @container (width < 20rem) and (aspect-ratio >= 0.85) {
    .text {
      flex-direction: column;
      align-items: stretch;
    }

    .title {
      font-size: 1.3rem;
    }

    .description {
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }

  /* Any lower, and those lines would hide the cover. */
  @container (width < 20rem) and (height < 15.5rem) {
    .description {
      display: none;
    }
  }

  /* Standing like a book, it has room for the whole description, and none beside it. */
  @container (aspect-ratio < 0.85) {
    .art {
      bottom: 28%;
    }

    .text {
      flex-direction: column;
      align-items: stretch;
      gap: 0.6rem;
      min-height: 58%;
      padding: 4rem 1rem 1rem;
      background: linear-gradient(transparent, #120c08e0 4.5rem, #120c08 50%);
    }

    .words {
      align-content: start;
    }

    .description {
      font-size: 0.95rem;
      -webkit-line-clamp: 7;
      line-clamp: 7;
    }
  }
</style>
