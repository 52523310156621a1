<!-- @component Says what is on the tile pointed at, and what a step there would mean. It keeps off the route. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Size } from '../../board/scene';
  import type { Note } from './note';
  import { placeNote, type Surroundings } from './note-place';

  interface Props {
    note: Note;
    surroundings: Surroundings;
    bounds: Size;
    picture?: Snippet;
  }

  const { note, surroundings, bounds, picture }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const { x, y } = $derived(placeNote({ width, height }, bounds, surroundings));
</script>

<div
  class="note"
  data-testid="tile-note"
  style:left="{x}px"
  style:top="{y}px"
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  <strong>{note.title}</strong>
  {#each note.lines as { text, tone }, index (index)}<p class={tone}>{text}</p>{/each}
  {@render picture?.()}
</div>

<style>
  .note {
    position: absolute;
    width: max-content;
    max-width: 19.5rem;
    padding: 0.35rem 0.6rem 0.4rem;
    border: 1px solid #8a6f44;
    border-radius: 0.4rem;
    background: #150f0bee;
    font-size: 0.92rem;
    line-height: 1.18;
    pointer-events: none;
  }

  /* Over the tutorial's arrow, which has done its work once its square is pointed at. */
  :global(main:has(> .coach)) .note {
    z-index: 6;
  }

  strong {
    color: var(--brass-bright);
    font-size: 1rem;
  }

  .quiet {
    color: var(--muted);
  }

  .good {
    color: var(--good);
  }

  .risk {
    color: #f6bd6e;
  }

  .refusal {
    color: var(--bad);
  }
</style>
