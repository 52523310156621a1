<!-- @component A painting from the board, filling its parent. Its bleed is as dark as the rim of a room. -->
<script lang="ts">
  import type { PrintSettings } from '../../../engine/print/job';
  import type { Size } from '../../../engine/print/sizes';
  import type { Context } from '../../board/art/brush';
  import { DARK, loadPenFont } from '../../board/art/pen';
  import Painted from '../Painted.svelte';
  import type { Painting } from './painting';

  interface Props {
    painting: Painting;
    /** Plain JSON that settles the painting. */
    subject: unknown;
    size: Size;
    bleed?: number;
    ink: PrintSettings['ink'];
    /** Settles once the painter has what it needs, if that is more than the pen's font. */
    ready?: Promise<void>;
  }

  const { painting, subject, size, bleed = 0, ink, ready = loadPenFont() }: Props = $props();

  function paint(context: Context): void {
    const scale = size.width / painting.width;
    context.scale(scale, scale);
    painting.paint(context, ink === 'low' ? 'low' : 'printed');
  }
</script>

<div style:background={ink === 'low' || bleed === 0 ? undefined : DARK}>
  <div style:inset="{bleed}pt">
    <Painted {size} subject={[subject, ink]} {paint} {ready} />
  </div>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
  }

  :global([data-ink='low']) div div {
    outline: 0.35pt solid #b0b0b0;
    outline-offset: -0.35pt;
  }
</style>
