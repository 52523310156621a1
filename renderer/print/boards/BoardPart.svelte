<!-- @component One of the pages that are joined into a board. -->
<script lang="ts">
  import { type BoardPart, layOutPart } from '../../../engine/print/boards/faces';
  import { neighboursOf, type Part, type Side, windowOf } from '../../../engine/print/boards/tiling';
  import { overlapOf } from '../../board/geometry';
  import { useBoardPainting } from '../context';
  import type { DesignProps } from '../print-module';
  import { areaOf, playingSize } from './board-painting';
  import BoardView from './BoardView.svelte';
  import JoiningMarks from './JoiningMarks.svelte';
  import { artOf } from './swatches';

  const { face, ink }: DesignProps<BoardPart> = $props();
  const boards = useBoardPainting();
  const DIAGRAM = 44;

  const { board, tiling, index } = $derived(face.content);
  const art = $derived(artOf(boards, board));
  const { window: room, panel } = $derived(layOutPart(face));
  const part = $derived(tiling.parts[index]);
  const whole = $derived(windowOf(tiling, part));
  const seen = $derived(overlapOf(whole, { x: 0, y: 0, ...playingSize(art) })!);
  const shown = $derived({ ...seen, x: room.x + seen.x - whole.x, y: room.y + seen.y - whole.y });
  const area = $derived(areaOf(art, seen));
  const neighbours = $derived(Object.entries(neighboursOf(tiling, part)) as [Side, number][]);

  const shrink = $derived(DIAGRAM / Math.max(tiling.columns * room.width, tiling.rows * room.height));
  const [across, down] = $derived([room.width * shrink, room.height * shrink]);
  const outlineOf = ({ column, row }: Part): string =>
    `M${column * across} ${row * down}h${across}v${down}h${-across}Z`;
</script>

<div class="board" style:transform="translate({shown.x}pt, {shown.y}pt)">
  <BoardView {art} {area} scale={art.scale} {ink} />
</div>
<svg class="marks" viewBox="0 0 {face.width} {face.height}">
  {#each neighbours as [side, neighbour] (side)}
    <JoiningMarks {side} {neighbour} {shown} />
  {/each}
</svg>
<div
  class={['place', { upright: panel.height > panel.width }]}
  style:left="{panel.x}pt"
  style:top="{panel.y}pt"
  style:width="{panel.width}pt"
  style:height="{panel.height}pt"
>
  <svg
    viewBox="0 0 {tiling.columns * across} {tiling.rows * down}"
    width="{tiling.columns * across}pt"
    height="{tiling.rows * down}pt"
  >
    <path d={tiling.parts.map(outlineOf).join('')} fill="none" stroke="currentColor" stroke-width="0.4" />
    <path d={outlineOf(part)} fill="#999" stroke="currentColor" />
  </svg>
  <p class="number">Part <b>{index + 1}</b> of {tiling.parts.length}</p>
  <p class="name">{board.name}</p>
</div>

<style>
  .board,
  .marks,
  .place {
    position: absolute;
    top: 0;
    left: 0;
  }

  .marks {
    width: 100%;
    height: 100%;
  }

  .place {
    display: flex;
    gap: 8pt;
    align-items: center;
    font-variant-numeric: lining-nums;
  }

  .place svg {
    flex: none;
    overflow: visible;
  }

  .upright {
    flex-direction: column;
    text-align: center;
  }

  .number {
    flex: none;
    font-size: 9pt;
  }

  b {
    font-size: 20pt;
    line-height: 1;
  }

  .upright b {
    display: block;
  }

  .name {
    min-width: 0;
    min-height: 0;
    font: 700 11pt/1.15 var(--display);
    overflow-wrap: anywhere;
  }

  .upright .name {
    text-align: start;
    writing-mode: sideways-rl;
  }
</style>
