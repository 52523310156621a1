<!-- @component Either side of a room, or a starting line. -->
<script lang="ts">
  import type { DesignProps } from '../../../print/print-module';
  import BoardPainting from './BoardPainting.svelte';
  import { type PaintedDesign, PAINTINGS } from './paintings';

  const { face, bleed, ink }: DesignProps<never> = $props();
</script>

<BoardPainting
  painting={PAINTINGS[face.design as PaintedDesign](face.content)}
  subject={face}
  size={face}
  {bleed}
  {ink}
/>
