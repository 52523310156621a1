<!-- @component Either side of a room, or a starting line. -->
<script lang="ts">
  import type { DesignProps } from '../../../print/print-module';
  import BoardPainting from './BoardPainting.svelte';
  import { paintingOf, type PaintedFace } from './paintings';

  const { face, bleed, ink }: DesignProps<unknown> = $props();
</script>

<BoardPainting painting={paintingOf(face as PaintedFace)} subject={face} size={face} {bleed} {ink} />
