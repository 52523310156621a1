<!-- @component A room, a hallway, or either side of a door or a piece of terrain. -->
<script lang="ts">
  import type { Faces } from '../../../../engine/skirmish/print/faces';
  import Caption from '../../../print/pieces/Caption.svelte';
  import PaintedPiece from '../../../print/pieces/PaintedPiece.svelte';
  import type { DesignProps } from '../../../print/print-module';
  import { loadArt } from '../art/terrain';
  import { tilePainting } from './tile-painting';

  const { face, bleed, ink }: DesignProps<Faces['tile']> = $props();
</script>

<PaintedPiece
  painting={tilePainting(face.content)}
  subject={face}
  size={face}
  {bleed}
  {ink}
  ready={loadArt()}
/>
{#if face.content.caption}<Caption text={face.content.caption} />{/if}
