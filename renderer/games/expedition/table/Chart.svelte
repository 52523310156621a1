<!-- @component The board with everything that happens on it: pointing, picking, dragging, panning and zooming. -->
<script lang="ts">
  import { NO_CELL } from '../../../../engine/core/grid';
  import Board from '../../../board/Board.svelte';
  import { HEADINGS, nextCursor } from '../../../play/table-keys';
  import CommandButton from '../../../shell/CommandButton.svelte';
  import { offerCommands } from '../../../shell/commands.svelte';
  import { reducedMotion } from '../../../shell/preferences.svelte';
  import { isSpokenFor } from '../../../shell/shortcuts';
  import { expeditionTerrain } from '../chart/terrain';
  import type { Aiming } from './aiming.svelte';
  import type { Director } from './director.svelte';
  import { sceneOf } from './scene';
  import { tileNote } from './tile-notes';
  import TileNote from './TileNote.svelte';

  interface Props {
    director: Director;
    aiming: Aiming;
    onpick: (cell: number) => void;
    ondrop: (piece: string, cell: number) => void;
  }

  const { director, aiming, onpick, ondrop }: Props = $props();

  const ZOOM_STEP = 1.25;
  const PAN_STEP = 80;
  const PANS = { left: [1, 0], right: [-1, 0], up: [0, 1], down: [0, -1] };

  const { table, controller } = $derived(director);
  const terrain = $derived(expeditionTerrain(table.map));
  const note = $derived(
    controller.busy || director.card || director.view.test ? null : tileNote(director, aiming),
  );

  let root: HTMLElement;
  let board: Board;
  let bounds = $state({ width: 0, height: 0 });
  let viewChanges = $state(0);

  const anchor = $derived.by(() => {
    void viewChanges;
    if (aiming.cursor === null || !note) return null;
    const at = board.screenPointOf(aiming.cursor);
    const origin = aiming.preview?.step.route.at(-2) ?? aiming.preview?.step.from ?? NO_CELL;
    const cellWidth = board.screenPointOf(1).x - board.screenPointOf(0).x;
    return {
      at,
      from: origin < 0 ? at : board.screenPointOf(origin),
      clearance: Math.max(24, cellWidth * 0.62),
    };
  });

  $effect(() => director.useBoard(board));

  offerCommands(() => [
    {
      id: 'zoom-in',
      menu: 'view',
      group: 'map',
      label: 'Zoom in',
      shortcut: 'Plus',
      run: () => board.zoomBy(ZOOM_STEP),
    },
    {
      id: 'zoom-out',
      menu: 'view',
      group: 'map',
      label: 'Zoom out',
      shortcut: '-',
      run: () => board.zoomBy(1 / ZOOM_STEP),
    },
    {
      id: 'fit',
      menu: 'view',
      group: 'map',
      label: 'Show the whole map',
      emblem: 'expand',
      shortcut: '0',
      run: () => board.fit(),
    },
  ]);

  function press(event: KeyboardEvent): void {
    const heading = HEADINGS[event.key];
    if (!heading || isSpokenFor(event) || (event.target as Element).matches('[role=log], [type=radio]'))
      return;
    if (event.ctrlKey || event.metaKey)
      return board.panBy(PANS[heading][0] * PAN_STEP, PANS[heading][1] * PAN_STEP);
    if (controller.replayAt !== null) return;
    event.preventDefault();
    const active = director.cellOfUnit(director.view.active);
    const start = active === NO_CELL ? table.board.entries[0] : active;
    const cell = nextCursor(
      table.board.grid,
      event.shiftKey ? [] : aiming.lit,
      aiming.cursor,
      start,
      heading,
    );
    aiming.point(cell);
    board.reveal(cell);
    // Enter should now take the tile, not the button that was last used.
    root.focus();
  }
</script>

<svelte:window onkeydown={press} />

<div
  class="chart"
  tabindex="-1"
  bind:this={root}
  bind:clientWidth={bounds.width}
  bind:clientHeight={bounds.height}
>
  <Board
    bind:this={board}
    {terrain}
    scene={sceneOf(director, aiming)}
    reducedMotion={reducedMotion()}
    label="The map {table.map.name}"
    {onpick}
    {ondrop}
    onpoint={(cell) => aiming.point(cell)}
    onviewchange={() => viewChanges++}
  />
  <div class="zoom panel" role="group" aria-label="Zoom">
    <CommandButton id="zoom-in" sign="+" />
    <CommandButton id="zoom-out" sign="−" />
    <CommandButton id="fit" />
  </div>
  {#if note && anchor}<TileNote {note} {...anchor} {bounds} />{/if}
</div>

<style>
  .chart {
    position: absolute;
    inset: 0;
    outline: none;
  }

  .zoom {
    position: absolute;
    top: 0.2rem;
    right: 0;
    display: flex;
    font-size: 0.82rem;
  }
</style>
