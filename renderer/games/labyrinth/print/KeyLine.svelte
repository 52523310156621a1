<!-- @component One line of a key to the rooms. -->
<script lang="ts">
  import type { KeyEntry } from '../../../../engine/labyrinth/print/faces';
  import type { PrintSettings } from '../../../../engine/print/job';
  import PaintedPiece from '../../../print/pieces/PaintedPiece.svelte';
  import { swatchPainting } from './paintings';

  /** `side` is the picture's, in points. */
  const { entry, side, ink }: { entry: KeyEntry; side: number; ink: PrintSettings['ink'] } = $props();
</script>

<li>
  <span style:width="{side}pt" style:height="{side}pt">
    <PaintedPiece
      painting={swatchPainting(entry.sample)}
      subject={entry.sample}
      size={{ width: side, height: side }}
      {ink}
    />
  </span>
  <p><b>{entry.term}.</b> {entry.text}</p>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.55em;
    font-variant-numeric: lining-nums;
    line-height: 1.08;
    break-inside: avoid;
  }

  span {
    position: relative;
    flex: none;
  }
</style>
