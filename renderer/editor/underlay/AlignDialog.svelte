<!-- @component Lays a grid over a picture or a page of a PDF. -->
<script lang="ts" module>
  import type { Grid } from '../../../engine/core/grid';
  import { clamp } from '../../../engine/core/numbers';
  import type { PicturePlace } from '../../board/picture';

  export interface Aligned {
    picture: string;
    place: PicturePlace;
    grid: Grid;
  }
</script>

<script lang="ts">
  import { onDestroy, type Snippet, untrack } from 'svelte';
  import { LIMITS } from '../../../engine/core/limits';
  import { boundsOf } from '../../board/layout';
  import type { Size } from '../../board/scene';
  import Icon from '../../ui/Icon.svelte';
  import RangeSlider from '../../ui/RangeSlider.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { useEditor } from '../context';
  import GridFields from '../maps/GridFields.svelte';
  import PreviewDialog from '../parts/PreviewDialog.svelte';
  import Aligner from './Aligner.svelte';
  import {
    type Alignment,
    alignmentOf,
    evened,
    extended,
    fitted,
    placeOf,
    quartersOf,
    stretchOf,
  } from './alignment';
  import { PictureSource } from './source.svelte';

  interface Props {
    label: string;
    /** A file, or the path of a picture that the episode has already. */
    origin: File | string;
    grid: Grid;
    /** Where the picture lies now. */
    place?: PicturePlace;
    /** Nothing is on the map yet, so its grid is free to follow the picture. */
    isBlank: boolean;
    /** Whether a blank one may become hexes or squares. */
    choosesKind: boolean;
    isMarked: (column: number, row: number) => boolean;
    onapply: (aligned: Aligned) => void;
    onclose: () => void;
    /** The game's own choices. */
    children: Snippet;
  }

  const { label, origin, grid, place, isBlank, choosesKind, isMarked, onapply, onclose, children }: Props =
    $props();

  const GREATEST_TILT = 10;
  const NOTICEABLE_STRETCH = 1.04;

  const editor = useEditor();
  const source = untrack(() => new PictureSource(editor, origin));
  onDestroy(() => source.close());

  let keepsTileSize = $state(false);
  /** Another page starts afresh. */
  let alignment = $derived.by(() => {
    const bitmap = source.picture?.bitmap;
    return bitmap && untrack(() => firstAlignment(bitmap));
  });

  function firstAlignment(picture: Size): Alignment {
    if (place) return alignmentOf(grid, picture, place);
    if (!isBlank) return fitted(grid, picture);
    const { width, height } = boundsOf(grid);
    const rows = Math.round((grid.height * (picture.height / picture.width) * width) / height);
    return fitted({ ...grid, height: clamp(rows, 1, LIMITS.mapSide) }, picture);
  }

  function turnTo(page: number): void {
    if (Number.isInteger(page) && page >= 1 && page <= source.pages) void source.show(page);
  }

  function apply(): void {
    const { path, bitmap } = source.picture!;
    onapply({ picture: path, place: placeOf(alignment!, bitmap), grid: alignment!.grid });
    onclose();
  }
</script>

<PreviewDialog {label} {onclose}>
  {#snippet preview()}
    {#if source.fault}
      <p class="word fault" role="alert">{source.fault}</p>
    {:else if source.isBusy || !source.picture || !alignment}
      <p class="word muted">Opening the picture…</p>
    {:else}
      <Aligner
        bitmap={source.picture.bitmap}
        {alignment}
        {isMarked}
        onchange={(frame) => (alignment = { ...alignment!, frame })}
      />
    {/if}
  {/snippet}

  {#if source.pages > 1}<Stepper
      label="Page (of {source.pages})"
      value={source.page}
      onchange={turnTo}
    />{/if}
  {#if alignment && source.picture}
    {const now = $derived(alignment)}
    {const { bitmap } = $derived(source.picture)}
    {const { quarters, tilt } = $derived(quartersOf(now.rotation))}
    <h3 class="caption">1. Set it straight</h3>
    <div class="pair">
      <button class="button small" onclick={() => (alignment = fitted(now.grid, bitmap, now.rotation - 90))}>
        <Icon name="anticlockwise-rotation" /> Turn left
      </button>
      <button class="button small" onclick={() => (alignment = fitted(now.grid, bitmap, now.rotation + 90))}>
        <Icon name="clockwise-rotation" /> Turn right
      </button>
    </div>
    <RangeSlider
      label="Tilt"
      min={-GREATEST_TILT}
      max={GREATEST_TILT}
      step={0.1}
      reading="{tilt.toFixed(1)}°"
      bind:value={() => tilt, (degrees) => (alignment = { ...now, rotation: quarters * 90 + degrees })}
    />
    <h3 class="caption">2. Count the cells</h3>
    <GridFields
      grid={now.grid}
      keepsKind={!isBlank || !choosesKind}
      onchange={(wanted) => (alignment = keepsTileSize ? extended(now, wanted) : { ...now, grid: wanted })}
    />
    <label class="check">
      <input type="checkbox" bind:checked={keepsTileSize} />Keep the cells’ size as I count
    </label>
    <h3 class="caption">3. Fit the grid</h3>
    <p class="muted">Move the round handles to the corners of the board’s own grid.</p>
    {#if stretchOf(now) > NOTICEABLE_STRETCH}
      <p class="stretched">
        The cells are stretched, so the picture will be too. Count again, or
        <button onclick={() => (alignment = evened(now))}>make them even</button>.
      </p>
    {/if}
    <h3 class="caption">4. In play</h3>
    {@render children()}
  {/if}

  {#snippet summary()}
    {#if alignment}
      Arrow keys nudge the grid or a handle, and further with Shift. Scroll to zoom. To look around, drag with
      the right button, or use Ctrl and the arrows.
    {/if}
  {/snippet}
  {#snippet actions()}
    <button class="button primary" disabled={source.isBusy || !alignment} onclick={apply}>
      Lay it under the map
    </button>
  {/snippet}
</PreviewDialog>

<style>
  .word {
    display: grid;
    place-items: center;
    height: 100%;
    padding: 3rem;
    text-align: center;
  }

  .fault {
    color: var(--bad);
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  .stretched {
    color: var(--gold);
  }

  .stretched button {
    text-decoration: underline;
  }
</style>
