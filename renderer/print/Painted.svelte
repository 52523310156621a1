<!-- @component What a canvas painter draws, filling its parent. It is a JPEG, which goes into a PDF as it is. -->
<script lang="ts" module>
  import { Recent } from './boards/recent';
  import type { Purpose } from './context';

  /** At full quality, JPEG keeps every pixel's own colour. */
  const FINISHES: Record<Purpose, { dpi: number; quality: number }> = {
    preview: { dpi: 110, quality: 0.85 },
    pdf: { dpi: 220, quality: 0.8 },
    picture: { dpi: 300, quality: 1 },
  };

  /** A painting of more square inches is mostly broad shapes, and takes most of a pack's time. It goes on paper like this. */
  const LARGE = { area: 9, dpi: 170, quality: 0.86 };

  const addresses = new Recent<string>(64);
</script>

<script lang="ts">
  import { INCH, type Size } from '../../engine/print/sizes';
  import { usePurpose } from './context';

  interface Props {
    /** In points. */
    size: Size;
    /** Plain JSON that settles what `paint` draws, so that equal paintings are made once. */
    subject: unknown;
    /** Draws in points, on white. */
    paint: (context: CanvasRenderingContext2D) => void;
    /** Settles once `paint` has what it needs. */
    ready?: Promise<void>;
  }

  const { size, subject, paint, ready = Promise.resolve() }: Props = $props();

  const purpose = usePurpose();
  const isLarge = $derived((size.width * size.height) / INCH ** 2 > LARGE.area);
  const { dpi, quality } = $derived(purpose === 'pdf' && isLarge ? LARGE : FINISHES[purpose]);
  const key = $derived(JSON.stringify([subject, size.width, size.height]));

  function painting(): string {
    const [width, height] = [size.width, size.height].map((side) => Math.ceil((side / INCH) * dpi));
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    context.fillStyle = 'white';
    context.fillRect(0, 0, width, height);
    context.scale(width / size.width, height / size.height);
    paint(context);
    return canvas.toDataURL('image/jpeg', quality);
  }
</script>

{#await ready}
  <span data-busy="true"></span>
{:then}
  <div style:--ratio={size.width / size.height}>
    <img src={addresses.get(key + dpi) ?? addresses.set(key + dpi, painting())} alt="" decoding="sync" />
  </div>
{/await}

<style>
  div {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    container-type: size;
    overflow: clip;
  }

  /* As `object-fit: cover` would, but that makes Chromium take ten times as long to print a picture. */
  img {
    width: max(100cqw, 100cqh * var(--ratio));
    height: max(100cqh, 100cqw / var(--ratio));
  }
</style>
