<!-- @component The live card as it will be printed, as large as there is room for, and whether its text fits. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { capitalised, percent } from '../../../engine/core/words';
  import { CARD_SIZES, type Fit } from '../../cards/fitting';
  import TrueSize from '../../cards/TrueSize.svelte';
  import { useEditor } from '../context';
  import ProblemMark from '../parts/ProblemMark.svelte';

  interface Props {
    /** The problems of the card as a whole lead here. */
    path?: string;
    printed: Snippet;
    /** The card as play shows it, where that differs. */
    played?: Snippet;
    below?: Snippet;
  }

  const { path, printed, played, below }: Props = $props();

  const MARGIN = 28;
  const MOST_SCALE = 1.7;

  const view = useEditor().remember('card preview', () => {
    const remembered = $state({ isActualSize: false });
    return remembered;
  });

  let fits: Fit[] = $state.raw([]);
  const room = $state({ width: 0, height: 0 });
  const cards = $state({ width: 1, height: 1 });

  const size = $derived(fits[0]?.size ?? 'poker');
  const { width, height } = $derived(CARD_SIZES[size]);
  const misfit = $derived(fits.find((fit) => !fit.fits));
  const textScale = $derived(Math.min(1, ...fits.map((fit) => fit.scale)));
  // A card in play grows with its text. Past the actual size it is better scrolled than shrunk.
  const scale = $derived(
    view.isActualSize
      ? 1
      : Math.min(
          MOST_SCALE,
          (room.width - MARGIN) / cards.width,
          Math.max(0.9, (room.height - MARGIN) / cards.height),
        ),
  );
</script>

<section class="preview" aria-label="Preview" data-path={path}>
  <div class="room" tabindex="-1" bind:offsetWidth={room.width} bind:offsetHeight={room.height}>
    <div class="scaled" style:width="{cards.width * scale}px" style:height="{cards.height * scale}px">
      <div class="cards" style:scale bind:offsetWidth={cards.width} bind:offsetHeight={cards.height}>
        <figure aria-label="In print">
          {#if played}<figcaption>In print</figcaption>{/if}
          <div class="sides"><TrueSize onfit={(found) => (fits = found)}>{@render printed()}</TrueSize></div>
        </figure>
        {#if played}
          <figure aria-label="In play" style:font-size="{width / 20}in">
            <figcaption>In play</figcaption>
            {@render played()}
          </figure>
        {/if}
      </div>
    </div>
  </div>
  {@render below?.()}
  <footer>
    <ProblemMark problems={misfit ? [{ severity: 'warning' }] : []} />
    <p class={misfit ? 'misfit' : 'muted'} role="status">
      {#if misfit}
        Too much text for the {misfit.side ?? 'card'}, even in the smallest legible type.
      {:else}
        {capitalised(size)} card, {width} × {height} in.
        {textScale < 1 ? `The text fits at ${percent(textScale)} of its usual size.` : 'The text fits.'}
      {/if}
    </p>
    <button
      class="tool"
      aria-pressed={view.isActualSize}
      onclick={() => (view.isActualSize = !view.isActualSize)}
    >
      Actual size
    </button>
  </footer>
</section>

<style>
  .preview {
    display: flex;
    flex-direction: column;
  }

  .room {
    display: flex;
    flex: 1 1 0;
    overflow: auto;
    outline-offset: -2px;
  }

  .scaled {
    position: relative;
    flex: none;
    margin: auto;
  }

  .cards,
  .sides {
    display: flex;
    align-items: start;
    gap: 12px;
  }

  .cards {
    position: absolute;
    width: max-content;
    transform-origin: 0 0;
  }

  figcaption {
    margin-bottom: 4px;
    color: var(--muted);
    font: 500 13px/1.1 var(--display);
    text-align: center;
  }

  footer {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.2rem 0.5rem 0.3rem 0.9rem;
    font-size: 0.9rem;
  }

  p {
    flex: 1;
  }

  .misfit {
    color: var(--gold);
  }
</style>
