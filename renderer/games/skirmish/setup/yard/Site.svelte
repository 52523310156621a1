<!-- @component The board that is being built, with what a click would lay on it. -->
<script lang="ts">
  import { columnOf, NO_CELL, rowOf } from '../../../../../engine/core/grid';
  import { cellsOf } from '../../../../../engine/skirmish/building/dungeon/laying';
  import { centreOf } from '../../../../../engine/skirmish/building/dungeon/refusals';
  import type { SettledRules } from '../../../../../engine/skirmish/content/rules';
  import { squareText } from '../../../../../engine/skirmish/editing/map/survey';
  import Drawing from '../../../../board/art/Drawing.svelte';
  import { CELL_SIZE } from '../../../../board/scene';
  import type { BoardWords } from '../../../../board/words/board-words';
  import BoardReader from '../../../../board/words/BoardReader.svelte';
  import { isSpokenFor } from '../../../../shell/commands/shortcuts';
  import { isByKeys } from '../../../../ui/input.svelte';
  import { loadArt, sceneryBeforePlay, terrainOf } from '../../art/terrain';
  import { SIDE_LOOKS } from '../../looks';
  import type { Yard } from './yard.svelte';

  const { yard = $bindable(), rules }: { yard: Yard; rules: SettledRules } = $props();
  const id = $props.id();

  const STEPS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  const ready = loadArt();

  let site: SVGSVGElement;

  const { works, move } = $derived(yard);
  const { board } = $derived(works);
  const isDigging = $derived(works.stage === 'rooms' || works.stage === 'hallways');
  const terrain = $derived(terrainOf(isDigging ? { board } : sceneryBeforePlay(board, rules)));
  const { x, y, width, height } = $derived(terrain.bounds);

  const outlineOf = (cells: readonly number[]): string =>
    cells
      .filter((cell) => cell !== NO_CELL)
      .map((cell) => `M${columnOf(board.grid, cell)} ${rowOf(board.grid, cell)}h1v1h-1z`)
      .join('');

  const words = (): BoardWords => ({
    grid: board.grid,
    hasDiagonals: true,
    squareAt: (cell) => ({ name: board.names[cell], ground: squareText(board, cell) }),
  });

  function moveCursor(cell: number): void {
    yard.pointAt(columnOf(board.grid, cell), rowOf(board.grid, cell));
    site.focus();
  }

  function point({ clientX, clientY, currentTarget }: MouseEvent & { currentTarget: SVGSVGElement }): void {
    const at = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()!.inverse());
    yard.pointAt(Math.floor(at.x), Math.floor(at.y));
  }

  function press(event: Parameters<typeof point>[0]): void {
    if (event.button !== 0) return;
    point(event);
    yard.press();
  }

  /** A hallway can be dragged out, too. */
  function release({ button }: PointerEvent): void {
    if (button === 0 && yard.start !== null && yard.start !== yard.cursor) yard.press();
  }

  function turn(event: Event): void {
    event.preventDefault();
    yard.isTurned = !yard.isTurned;
  }

  function steer(event: KeyboardEvent): void {
    if (event.key in STEPS) yard.nudge(...STEPS[event.key]);
    else if (event.key === 'Enter' || event.key === ' ') yard.press();
    else return;
    event.preventDefault();
  }

  /** These work wherever the focus is. */
  function hear(event: KeyboardEvent): void {
    if (isSpokenFor(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toLowerCase() === 'r') turn(event);
    if (event.key === 'Escape') yard.cancel();
  }
</script>

<svelte:window onkeydown={hear} />

<div>
  <Drawing bounds={terrain.bounds} paint={(context) => terrain.paint(context, terrain.bounds)} {ready} />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it takes the arrow keys, as the table's board does) -->
  <svg
    bind:this={site}
    role="application"
    aria-label="The board. Arrow keys point, and Enter lays."
    tabindex="0"
    viewBox={[x, y, width, height].map((length) => length / CELL_SIZE).join(' ')}
    onpointermove={point}
    onpointerdown={press}
    onpointerup={release}
    oncontextmenu={turn}
    onkeydown={steer}
    {@attach (svg: SVGSVGElement) =>
      void queueMicrotask(() => svg.focus({ focusVisible: isByKeys() } as FocusOptions))}
  >
    {#if isDigging}
      <pattern {id} width="1" height="1" patternUnits="userSpaceOnUse">
        <path class="lines" d="M0 0h1v1h-1z" />
      </pattern>
      <rect x="1" y="1" width={board.grid.width - 2} height={board.grid.height - 2} fill="url(#{id})" />
    {/if}
    {#if board.floor.length === 0}<path class="middle" d={outlineOf([centreOf(board)])} />{/if}
    {#if yard.last && works.stage !== 'done'}
      <path class="last" d={outlineOf(yard.last.cells)} stroke={SIDE_LOOKS[yard.last.side].colour} />
    {/if}
    {#if move}
      <path class={['ghost', { refused: yard.refusal }]} d={outlineOf(cellsOf(board, move))} />
      {#if move.type === 'hallway'}<path class="ends" d={outlineOf([move.from, move.to])} />{/if}
    {/if}
  </svg>
  <span class="for-readers" aria-live="polite">{move ? board.names[yard.cursor] : ''}</span>
</div>
<BoardReader label="The dungeon" {words} cursor={() => yard.cursor} onpoint={moveCursor} />

<style>
  div {
    position: relative;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 0.4rem;
    fill: none;
    stroke-width: 0.07;
  }

  svg:focus {
    outline: none;
  }

  svg:focus-visible {
    outline: 2px solid var(--brass-bright);
  }

  .lines {
    stroke: #ffffff1c;
    stroke-width: 0.05;
  }

  .middle {
    fill: var(--brass);
  }

  .last {
    stroke-width: 0.09;
  }

  .ghost {
    fill: #f4d99870;
    stroke: var(--brass-bright);
  }

  .refused {
    fill: #f28b7b30;
    stroke: var(--bad);
    stroke-dasharray: 0.17;
  }

  .ends {
    stroke: white;
    stroke-width: 0.1;
  }
</style>
