<!-- @component What to do with each side of the calibration sheet. -->
<script lang="ts">
  import type { CalibrationContent } from '../../../engine/print/calibration';
  import type { DesignProps } from '../print-module';

  const { face }: DesignProps<CalibrationContent> = $props();
  const { side, flip } = $derived(face.content);
</script>

{#if side === 'front'}
  <h2>Line up your printer’s backs</h2>
  <p>Most printers put the back of a sheet a little off its front. This sheet measures by how much.</p>
  <ol>
    <li>
      Print both pages on one sheet, at 100% and turned over the <b>{flip} edge</b>. Use the tray and the way
      of feeding that you will use for the cards.
    </li>
    <li>If the paper is too thick to see through, prick the middle of the cross with a pin.</li>
    <li>Turn the sheet over, and read on.</li>
  </ol>
{:else}
  <h2>Read the offset</h2>
  <ol>
    <li>Hold this side towards you, with these words upright, against a window or a lamp.</li>
    <li>Follow the cross, or the pinhole, up to the <b>X</b> scale and left to the <b>Y</b> scale.</li>
    <li>
      Enter both numbers, with their signs, as the back offset. Each line is 1 mm. They replace the offset
      that you have now.
    </li>
  </ol>
  <p>The ring marks your present offset. If the cross meets in it, there is nothing to change.</p>
{/if}

<style>
  h2 {
    margin-bottom: 8pt;
    font-size: 20pt;
  }

  p,
  li {
    margin-bottom: 5pt;
    font-size: 11.5pt;
  }

  ol {
    padding-left: 16pt;
    list-style: decimal;
  }
</style>
