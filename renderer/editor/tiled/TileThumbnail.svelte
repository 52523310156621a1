<!-- @component A tile as Tiled shows it, or an emblem where there is no picture. -->
<script lang="ts" module>
  const bitmaps = new WeakMap<Uint8Array, Promise<ImageBitmap | null>>();

  function bitmapOf(bytes: Uint8Array): Promise<ImageBitmap | null> {
    if (!bitmaps.has(bytes))
      bitmaps.set(
        bytes,
        createImageBitmap(new Blob([bytes.slice()])).catch(() => null),
      );
    return bitmaps.get(bytes)!;
  }
</script>

<script lang="ts">
  import type { Kind } from '../../../engine/import/tiled/tiled-map';
  import Icon from '../../ui/Icon.svelte';
  import Painting from '../../ui/Painting.svelte';

  const { kind, pictures }: { kind: Kind; pictures: Map<string, Uint8Array> } = $props();

  const EMBLEMS = { tile: 'stone-path', object: 'position-marker', text: 'quill-ink', line: 'trail' };

  const bytes = $derived(kind.cutting && pictures.get(kind.cutting.source));

  function paint(context: CanvasRenderingContext2D, size: number, bitmap: ImageBitmap): void {
    const { x, y, width, height } = kind.cutting?.area ?? {
      x: 0,
      y: 0,
      width: bitmap.width,
      height: bitmap.height,
    };
    const scale = size / Math.max(width, height);
    const [across, down] = [width * scale, height * scale];
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(bitmap, x, y, width, height, (size - across) / 2, (size - down) / 2, across, down);
  }
</script>

<span>
  {#await bytes && bitmapOf(bytes) then bitmap}
    {#if bitmap}
      <Painting paint={(context, size) => paint(context, size, bitmap)} />
    {:else}
      <Icon name={EMBLEMS[kind.form]} />
    {/if}
  {/await}
</span>

<style>
  span {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 2rem;
    height: 2rem;
    overflow: hidden;
    border-radius: 0.25rem;
    background: #17110c;
    color: var(--muted);
    font-size: 1.3rem;
  }
</style>
