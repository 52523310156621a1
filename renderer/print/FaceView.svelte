<!-- @component One face at its true size, with its bleed. The preview, the PDF and the pictures all draw this. -->
<script lang="ts">
  import { setContext } from 'svelte';
  import { BOARD_DESIGNS } from './boards/board-pages';
  import { BOOKLET_DESIGNS } from './booklet/booklet-pages';
  import { PRINT_MODULE } from './context';
  import type { DesignProps, PrintModule } from './print-module';
  import { SHEET_DESIGNS } from './sheet-designs';

  const { module, face, bleed, ink }: DesignProps<unknown> & { module: PrintModule } = $props();

  const Design = $derived(
    { ...SHEET_DESIGNS, ...BOOKLET_DESIGNS, ...BOARD_DESIGNS, ...module.designs }[face.design],
  );

  setContext(PRINT_MODULE, () => module);
</script>

<div
  class="face"
  data-ink={ink}
  style:--bleed="{bleed}pt"
  style:width="{face.width + 2 * bleed}pt"
  style:height="{face.height + 2 * bleed}pt"
>
  <Design {face} {bleed} {ink} />
</div>

<style>
  /* Nothing may come from the window around it, or the preview would break lines elsewhere than the PDF. */
  .face {
    position: relative;
    contain: strict;
    color: var(--ink);
    color-scheme: light;
    font: 10pt/1.25 var(--book);
    text-align: left;
    text-rendering: geometricPrecision;
    print-color-adjust: exact;
  }

  .face :global(*) {
    animation: none !important;
  }
</style>
