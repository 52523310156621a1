<script lang="ts">
  import type { BoardCut } from '../../../engine/print/boards/faces';
  import { useBoardPainting } from '../context';
  import type { DesignProps } from '../print-module';
  import { areaOf } from './board-painting';
  import BoardView from './BoardView.svelte';
  import PictureGauge from './PictureGauge.svelte';
  import { artOf } from './swatches';

  const { face, ink }: DesignProps<BoardCut> = $props();
  const boards = useBoardPainting();

  const { board, x, y, dpi } = $derived(face.content);
  const art = $derived(artOf(boards, board));
  const area = $derived(areaOf(art, { x, y, width: face.width, height: face.height }));
</script>

<BoardView {art} {area} scale={art.scale} {ink} {dpi} />
{#if !dpi}
  <PictureGauge {art} {ink} />
{/if}
