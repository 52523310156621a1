<!-- @component An area of a board at a scale: its painting, and over that the game's lines and lettering. -->
<script lang="ts">
  import { POINTS_A_PIXEL } from '../../../engine/print/pictures/picture';
  import type { Bounds } from '../../board/scene';
  import { useBoardPainting } from '../context';
  import type { OverlayProps } from './board-painting';
  import { type Finish, pictureFinish, printFinish, screenFinish, type Swatch, swatchesOf } from './swatches';

  interface Props extends Omit<OverlayProps, 'isSetUp'> {
    isSetUp?: boolean;
    /** For a picture. Without it, the painting is as fine as the paper or the screen needs. */
    dpi?: number;
  }

  const { art, area, scale, ink, isSetUp = false, dpi }: Props = $props();
  const { Overlay } = useBoardPainting();

  let view: HTMLElement;
  let painted: { swatches: Swatch[]; resolution: number } | undefined = $state.raw();

  function finish(): Finish {
    if (dpi) return pictureFinish(art, dpi);
    if ('press' in window) return printFinish(art, scale);
    const { width, height } = view.getBoundingClientRect();
    return screenFinish((devicePixelRatio * (width + height)) / (area.width + area.height));
  }

  async function paint(shown: Bounds, chosen: Finish, signal: AbortSignal): Promise<void> {
    const terrain = ink === 'colour' ? art.terrain : art.lineArt;
    await (terrain ?? art.terrain).ready;
    const swatches = terrain && !signal.aborted ? await swatchesOf(art, terrain, shown, chosen, signal) : [];
    if (!signal.aborted) painted = { swatches, resolution: chosen.resolution };
  }

  $effect(() => {
    const leaving = new AbortController();
    painted = undefined;
    void paint(area, finish(), leaving.signal);
    return () => leaving.abort();
  });

  /** Boxes snap to whole pixels, and transforms do not. */
  function transformOf({ x, y }: Swatch, resolution: number): string {
    return `scale(${scale / POINTS_A_PIXEL}) translate(${x - area.x}px, ${y - area.y}px) scale(${1 / resolution})`;
  }
</script>

<div
  class="view"
  bind:this={view}
  data-busy={!painted}
  style:width="{area.width * scale}pt"
  style:height="{area.height * scale}pt"
>
  {#if painted}
    {#each painted.swatches as swatch (swatch)}
      <img
        src={swatch.address}
        alt=""
        decoding="sync"
        style:transform={transformOf(swatch, painted.resolution)}
      />
    {/each}
    <svg>
      <g transform="scale({scale / POINTS_A_PIXEL}) translate({-area.x} {-area.y})">
        <Overlay {art} {area} {scale} {ink} {isSetUp} />
      </g>
    </svg>
  {/if}
</div>

<style>
  .view {
    position: relative;
    flex: none;
    contain: strict;
  }

  img,
  svg {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
  }

  svg {
    overflow: visible;
  }
</style>
