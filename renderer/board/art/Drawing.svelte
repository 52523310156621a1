<!-- @component A canvas of a fixed shape, on which a painter works in board units. -->
<script lang="ts">
  import type { Context } from './brush';
  import type { Bounds } from '../scene';
  import Painting from '../../ui/Painting.svelte';
  import { loadPenFont } from './pen';

  interface Props {
    bounds: Bounds;
    paint: (context: Context) => void;
    /** What the painter waits for. By default, the pen's font. */
    ready?: Promise<void>;
    /** A CSS length, or pixels. Without it, it fills its parent and the picture is centred. */
    size?: string | number;
    /** Without it, it is decoration. */
    label?: string;
  }

  const { bounds, paint, ready = loadPenFont(), size, label }: Props = $props();

  const width = $derived(typeof size === 'number' ? `${size}px` : size);

  function paintFitted(context: Context, across: number, down: number): void {
    const scale = Math.min(across / bounds.width, down / bounds.height);
    context.translate(across / 2, down / 2);
    context.scale(scale, scale);
    context.translate(-bounds.x - bounds.width / 2, -bounds.y - bounds.height / 2);
    paint(context);
  }
</script>

<span
  role="img"
  aria-label={label}
  aria-hidden={label === undefined}
  style:width={width ?? '100%'}
  style:height={width ? undefined : '100%'}
  style:aspect-ratio="{bounds.width} / {bounds.height}"
>
  {#await ready then}<Painting paint={paintFitted} />{/await}
</span>

<style>
  span {
    position: relative;
    display: block;
    flex: none;
  }
</style>
