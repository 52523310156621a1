<!-- @component A before and an after, with an arrow between them. -->
<script lang="ts">
  import type { Diagram } from '../../../engine/print/booklet/assembly';
  import type { DesignProps } from '../print-module';

  const { face }: DesignProps<Diagram> = $props();

  /** Path data: outlines of paper, the print on it, and dashed folds. */
  const DRAWINGS: Record<Diagram, { paper: string; print: string; folds: string }> = {
    long: {
      paper: 'M58 4h34v48h-34zM148 4h34v48h-34z',
      print: 'M62 8h11v15h-11zM167 8h11v15h-11z',
      folds: 'M96 0v56M144 0v56',
    },
    short: {
      paper: 'M58 4h34v46h-34zM148 6h34v46h-34z',
      print: 'M62 8h11v15h-11zM152 33h11v15h-11z',
      folds: 'M52 54h46M142 2h46',
    },
    fold: {
      paper: 'M30 4h68v48h-68zM144 16h68v24h-68zM144 40l5 5h68l-5-5',
      print: [36, 56, 76]
        .map((x) => `M${x} 7h16v18h-16zM${x} 31h16v18h-16zM${x + 114} 19h16v18h-16z`)
        .join(''),
      folds: 'M24 28h80',
    },
    single: {
      paper: 'M34 8h28v40h-28zM68 8h28v40h-28zM148 10h28v40h-28zM152 10v-4h28v40h-4',
      print: 'M38 12h20v16h-20zM72 12h20v32h-20zM152 14h20v16h-20z',
      folds: '',
    },
    standee: {
      paper: 'M14 18h88v20h-88zM160 6h22l10 44h-22zM160 6l-12 44h22',
      print:
        'M34 28a7 7 0 1 0 14 0a7 7 0 1 0-14 0M68 28a7 7 0 1 0 14 0a7 7 0 1 0-14 0M169 27a7 8 0 1 0 14 0a7 8 0 1 0-14 0',
      folds: 'M26 13v30M58 13v30M90 13v30',
    },
    screen: {
      paper: 'M28 6h68v44h-68zM146 18l16-6h36l16 6v26l-16-6h-36l-16 6zM162 12v26M198 12v26',
      print: 'M50 10h24v14h-24zM50 32h24v14h-24zM167 17h26v16h-26z',
      folds: 'M22 28h80M45 2v52M79 2v52',
    },
    map: {
      paper: 'M24 4h34v48h-34zM66 4h34v48h-34zM144 4h60v48h-60zM173 4v48',
      print:
        'M28 36h12v-16h16v5h-11v16h-17zM70 20h14v10h12v5h-17v-10h-9zM148 36h12v-16h28v10h12v5h-17v-10h-18v16h-17z',
      folds: 'M70 0v56',
    },
  };

  const { paper, print, folds } = $derived(DRAWINGS[face.content]);
</script>

<svg viewBox="0 0 240 56" aria-hidden="true">
  <path d={paper} />
  <path d={print} class="print" />
  <path d={folds} stroke-dasharray="3 2" />
  <path d="M110 28h20m-5-4l5 4l-5 4" class="arrow" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: var(--ink-soft);
    stroke-width: 0.8;
    stroke-linejoin: round;
  }

  .print {
    fill: var(--faint);
    stroke: none;
  }

  .arrow {
    stroke: var(--accent);
    stroke-width: 1.4;
  }
</style>
