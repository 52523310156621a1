<!-- @component A board on one page, with the key to its symbols and the plan of its parts. -->
<script lang="ts">
  import { clamp } from '../../../engine/core/numbers';
  import type { BoardKey } from '../../../engine/print/boards/faces';
  import type { Size } from '../../../engine/print/sizes';
  import { useBoardPainting } from '../context';
  import type { DesignProps } from '../print-module';
  import BoardView from './BoardView.svelte';
  import PartsPlan from './PartsPlan.svelte';
  import PictureGauge from './PictureGauge.svelte';
  import { artOf } from './swatches';

  const { face, ink }: DesignProps<BoardKey> = $props();
  const boards = useBoardPainting();
  const [HEADING, NOTES, SAMPLE] = [44, 246, 36];
  const SMALL_PLAN: Size = { width: 170, height: 132 };
  /** The numbers of more parts than this, in a row or a column, need the large board. */
  const MOST_ON_SMALL_PLAN = 6;

  const { board, tiling } = $derived(face.content);
  const art = $derived(artOf(boards, board));
  const fitting = ({ width, height }: Size): number =>
    Math.min(width / art.sheet.width, height / art.sheet.height, art.scale);
  const hasSmallPlan = $derived(Math.max(tiling.columns, tiling.rows) <= MOST_ON_SMALL_PLAN);
  const room = $derived({ width: face.width - 4, height: face.height - HEADING - NOTES });
  // No letter is wider than its size, so two lines always hold the name.
  const nameSize = $derived(clamp(face.width / board.name.length, 12, 24));
</script>

<div class="page" style:grid-template-rows="{HEADING}pt 1fr {NOTES}pt">
  <h1 style:font-size="{nameSize}pt">{board.name}</h1>
  <div class="board">
    <PartsPlan {art} scale={fitting(room)} {ink} tiling={hasSmallPlan ? undefined : tiling} />
  </div>
  <div class="notes" style:grid-template-columns="1fr {SMALL_PLAN.width}pt">
    <section>
      <h2>Key</h2>
      <ul>
        {#each art.key() as { term, meaning, sample } (term)}
          <li>
            <BoardView {art} area={sample} scale={SAMPLE / sample.width} {ink} />
            <p><b>{term}</b> {meaning}</p>
          </li>
        {/each}
      </ul>
    </section>
    <section>
      <h2>The full-size map</h2>
      {#if hasSmallPlan}
        <PartsPlan {art} scale={fitting(SMALL_PLAN)} {ink} {tiling} />
      {/if}
      <p class="how">
        {#if tiling.parts.length === 1}
          It fits on one page, which follows.
        {:else}
          Its {tiling.parts.length} parts follow, and lie as numbered above. Cut each along its solid lines. In
          the order of their numbers, glue each on its neighbours, so that the diamonds are whole.
        {/if}
        {#if tiling.parts.length < tiling.columns * tiling.rows}
          Parts with nothing to play on are not printed.
        {/if}
      </p>
    </section>
  </div>
</div>
<PictureGauge {art} {ink} />

<style>
  .page {
    display: grid;
    grid-template-columns: 100%;
    height: 100%;
    font-size: 8.5pt;
    font-variant-numeric: lining-nums;
    line-height: 1.15;
  }

  h1,
  h2 {
    font-family: var(--display);
    font-weight: 700;
  }

  h1 {
    align-self: center;
    text-align: center;
    overflow-wrap: anywhere;
  }

  h2 {
    margin-bottom: 6pt;
    font-size: 12pt;
    border-bottom: 0.75pt solid var(--ink-soft);
  }

  .board {
    display: grid;
    place-content: center;
  }

  .notes {
    display: grid;
    gap: 18pt;
    padding: 10pt 2pt 0;
  }

  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 5pt 10pt;
    padding: 0;
  }

  li {
    display: flex;
    gap: 6pt;
    align-items: center;
  }

  b {
    display: block;
    font-size: 9.5pt;
  }

  .how {
    margin-top: 7pt;
  }
</style>
