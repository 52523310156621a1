<!-- @component One line of real text on a map. It grows to stay legible, and is left out where that would crowd the map. -->
<script lang="ts" module>
  /** In points. */
  export const LEAST_SIZE = 6.05;
  const MOST_GROWTH = 1.7;

  const ruler = document.createElement('canvas').getContext('2d')!;

  /** The size in board units at which lettering is set. Undefined if it is left out. */
  export function legibleSize(size: number, scale: number): number | undefined {
    return size * scale * MOST_GROWTH < LEAST_SIZE ? undefined : Math.max(size, LEAST_SIZE / scale);
  }
</script>

<script lang="ts">
  interface Props {
    text: string;
    /** Its middle. */
    x: number;
    y: number;
    size: number;
    scale: number;
    font: (size: number) => string;
    colour?: string;
    /** The colour of an outline that parts it from the ground. */
    halo?: string;
    /** It is narrowed to this, as on the screen. */
    widest?: number;
  }

  const { text, x, y, size, scale, font, colour = '#2a1c10', halo, widest = Infinity }: Props = $props();

  const shownSize = $derived(legibleSize(size, scale));
  const textLength = $derived.by(() => {
    ruler.font = font(size);
    return shownSize && ruler.measureText(text).width > widest ? (widest * shownSize) / size : undefined;
  });
</script>

{#if shownSize}
  <text
    {x}
    y={y + shownSize * 0.3}
    {textLength}
    lengthAdjust="spacingAndGlyphs"
    text-anchor="middle"
    fill={colour}
    stroke={halo}
    stroke-width={shownSize / 4}
    stroke-linejoin="round"
    paint-order="stroke"
    style:font={font(shownSize)}
    style:font-variant-numeric="lining-nums"
  >
    {text}
  </text>
{/if}
