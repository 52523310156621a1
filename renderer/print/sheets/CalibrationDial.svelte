<!-- @component The numbers of the calibration scales, and a ring at the present offset. -->
<script lang="ts">
  import { signed } from '../../../engine/core/words';
  import { type CalibrationContent, SCALES } from '../../../engine/print/calibration';
  import { MILLIMETRE } from '../../../engine/print/sizes';
  import type { DesignProps } from '../print-module';

  const { face }: DesignProps<CalibrationContent> = $props();

  const NUMBERS = [-1, -0.5, 0, 0.5, 1].map((share) => share * SCALES.reach);
  const OUT = -SCALES.distance - 3.5;
  const at = (x: number, y: number): string =>
    `left: calc(50% + ${x * MILLIMETRE}pt); top: calc(50% + ${y * MILLIMETRE}pt)`;
</script>

{#each NUMBERS as number (number)}
  <span style={at(number, OUT - 1)}>{number && signed(number)}</span>
  <span style={at(OUT - 2, number)}>{number && signed(number)}</span>
{/each}
<b style={at(0, OUT - 6.5)}>X</b>
<b style={at(OUT - 7.5, 0)}>Y</b>
<i style={at(face.content.backOffsetX, face.content.backOffsetY)}></i>

<style>
  span,
  b,
  i {
    position: absolute;
    font: 7.5pt/1 var(--plain);
    font-variant-numeric: lining-nums;
    translate: -50% -50%;
  }

  b {
    font-size: 13pt;
    font-weight: 700;
  }

  i {
    width: 2mm;
    height: 2mm;
    border: 1pt solid #b3261e;
    border-radius: 50%;
  }
</style>
