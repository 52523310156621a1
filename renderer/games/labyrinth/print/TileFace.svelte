<!-- @component Either side of a room, or a starting line. -->
<script lang="ts">
  import PaintedPiece from '../../../print/pieces/PaintedPiece.svelte';
  import type { DesignProps } from '../../../print/print-module';
  import { paintingOf, type PaintedFace } from './paintings';

  const { face, bleed, ink }: DesignProps<unknown> = $props();
</script>

<PaintedPiece painting={paintingOf(face as PaintedFace)} subject={face} size={face} {bleed} {ink} />
