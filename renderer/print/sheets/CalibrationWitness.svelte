<!-- @component A spot on the front and a frame on the back, which meet only if the sheet was turned over the right edge. -->
<script lang="ts">
  import type { CalibrationContent } from '../../../engine/print/calibration';
  import type { DesignProps } from '../print-module';

  const { face }: DesignProps<CalibrationContent> = $props();
  const { side, flip } = $derived(face.content);
</script>

<div class={side}>
  {#if side === 'front'}
    <span></span>
  {:else}
    <p>A spot should show through here.</p>
    <p>If not, the sheet was not turned over its {flip} edge.</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    place-items: center;
    height: 100%;
  }

  .back {
    align-content: space-between;
    padding: 4pt;
    border: 0.75pt solid;
    font: 7.5pt/1.1 var(--plain);
    text-align: center;
  }

  span {
    width: 28pt;
    height: 28pt;
    border-radius: 50%;
    background: black;
  }
</style>
