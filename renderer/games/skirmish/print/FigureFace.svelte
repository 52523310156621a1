<!-- @component A character as a disc. Its point shows its facing, and the sign in that its side. -->
<script lang="ts">
  import type { Faces } from '../../../../engine/skirmish/print/faces';
  import Disc from '../../../print/pieces/Disc.svelte';
  import type { DesignProps } from '../../../print/print-module';
  import { LIVERIES } from '../looks';

  const { face, bleed }: DesignProps<Faces['figure']> = $props();

  const { name, portrait, seat } = $derived(face.content);
  const { colour, outline } = $derived(LIVERIES[seat]);
</script>

<Disc look={{ colour, name, emblem: portrait.emblem, isPointed: true }} {bleed} />
<svg viewBox="-36 -36 72 72" aria-hidden="true">
  <path class="point" d="M0-35.5L12-23.5H-12z" />
  <path d={outline} fill={colour} transform="translate(0 -28) scale(0.36)" />
</svg>

<style>
  svg {
    position: absolute;
    inset: var(--bleed);
    width: calc(100% - 2 * var(--bleed));
  }

  .point {
    fill: #fbf3df;
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 0.6;
  }

  :global([data-ink='low']) .point {
    fill: white;
  }
</style>
