<script lang="ts">
  import type { WholeBoard } from '../../../engine/print/boards/faces';
  import { useBoardPainting } from '../context';
  import type { DesignProps } from '../print-module';
  import BoardView from './BoardView.svelte';
  import { artOf } from './swatches';

  const { face, ink }: DesignProps<WholeBoard> = $props();
  const boards = useBoardPainting();

  const art = $derived(artOf(boards, face.content.board));
  const scale = $derived(Math.min(face.width / art.sheet.width, face.height / art.sheet.height, art.scale));
</script>

<div class="whole" role="img" aria-label={face.content.board.name}>
  <BoardView {art} area={art.sheet} {scale} {ink} isSetUp />
</div>

<style>
  .whole {
    display: grid;
    place-content: center;
    height: 100%;
  }
</style>
