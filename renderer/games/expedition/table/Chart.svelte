<!-- @component The board with everything that happens on it: pointing, picking, dragging, panning and zooming. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { NO_CELL } from '../../../../engine/core/grid';
  import Board from '../../../board/Board.svelte';
  import type { Point } from '../../../board/scene';
  import { HEADINGS, nextCursor } from '../../../play/table-keys';
  import { offerCommands } from '../../../shell/commands.svelte';
  import { reducedMotion } from '../../../shell/preferences.svelte';
  import { isSpokenFor } from '../../../shell/shortcuts';
  import { ownerOfMap, terrainOf } from '../chart/terrain-of';
  import type { Aiming } from './aiming.svelte';
  import type { Director } from './director.svelte';
  import MapKey from './MapKey.svelte';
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
  const terrain = $derived(terrainOf(table.map, ownerOfMap(table.scenario.map, table.episode.id)));
  const note = $derived(
    controller.busy || director.card || director.view.test ? null : tileNote(director, aiming),
  );

  let root: HTMLElement;
  let board: Board;
  let bounds = $state({ width: 0, height: 0 });
  let viewChanges = $state(0);
  /** The second half of a double click may fall through where a button has just been. */
  let secondClick = false;
  let keyShown = $state(false);

  const scene = $derived(sceneOf(director, aiming));
  const surroundings = $derived.by(() => {
    void viewChanges;
    if (aiming.cursor === null || !note) return null;
    const pointOf = (cell: number): Point => board.screenPointOf(cell);
    return {
      at: pointOf(aiming.cursor),
      route: (scene.route?.cells ?? []).map(pointOf),
      others: [...scene.highlights, ...scene.pieces].map(({ cell }) => pointOf(cell)),
      clearance: Math.max(24, (pointOf(1).x - pointOf(0).x) * 0.62),
    };
  });

  $effect(() => director.useBoard(board));

  $effect(() => {
    const cell = aiming.advisedCell;
    if (cell !== undefined) untrack(() => board.reveal(cell));
  });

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
    {
      id: 'map-key',
      menu: 'view',
      group: 'map',
      label: 'Map key',
      emblem: 'treasure-map',
      shortcut: 'K',
      run: () => (keyShown = true),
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

<svelte:window onkeydown={press} onmousedown={({ detail }) => (secondClick = detail === 2)} />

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
    {scene}
    reducedMotion={reducedMotion()}
    label="The map {table.map.name}"
    onpick={(cell) => secondClick || onpick(cell)}
    {ondrop}
    onpoint={(cell) => aiming.point(cell)}
    onviewchange={() => viewChanges++}
  />
  {#if note && surroundings}<TileNote {note} {surroundings} {bounds} />{/if}
</div>
{#if keyShown}<MapKey {table} {terrain} onclose={() => (keyShown = false)} />{/if}

<style>
  .chart {
    position: absolute;
    inset: 0;
    outline: none;
  }
</style>
