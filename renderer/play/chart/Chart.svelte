<!-- @component The board with everything that happens on it: pointing, picking, dragging, panning and zooming. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import Board from '../../board/Board.svelte';
  import { grown } from '../../board/geometry';
  import { cellsIn, HEADINGS } from '../../board/layout';
  import type { BoardControls, Point, Scene, Terrain } from '../../board/scene';
  import { type BoardWords, whatIsOn } from '../../board/words/board-words';
  import BoardReader from '../../board/words/BoardReader.svelte';
  import { announce } from '../../shell/messages/announcements.svelte';
  import { offerCommands } from '../../shell/commands/commands.svelte';
  import { reducedMotion } from '../../shell/preferences.svelte';
  import { isSpokenFor } from '../../shell/commands/shortcuts';
  import type { PlayController } from '../controller.svelte';
  import { nextCursor } from '../table/table-keys';
  import { catchFocus } from './focus';
  import { type Note, withNote } from './note';
  import TileNote from './TileNote.svelte';

  interface Props {
    controller: Pick<PlayController, 'replayAt' | 'headStart'>;
    terrain: Terrain;
    scene: Scene;
    label: string;
    words: () => BoardWords;
    /** The cell that is pointed at, and what is said of it. */
    cursor: number | null;
    note: Note | null;
    notePicture?: Snippet;
    /** The cells that the arrow keys go through. Without any they go to the next cell, at first from `start`. */
    lit: readonly number[];
    start: number;
    /** The dialog of the map's key, given the way to close it. */
    mapKey: Snippet<[() => void]>;
    onboard: (board: BoardControls) => void;
    onpoint: (cell: number | null) => void;
    onpick: (cell: number) => void;
    oncarry?: (piece: string) => void;
    ondrop: (piece: string, cell: number) => void;
  }

  const {
    controller,
    terrain,
    scene,
    label,
    words,
    cursor,
    note,
    notePicture,
    lit,
    start,
    mapKey,
    onboard,
    onpoint,
    onpick,
    oncarry,
    ondrop,
  }: Props = $props();

  const ZOOM_STEP = 1.25;
  const PAN_STEP = 80;
  const PANS = { left: [1, 0], right: [-1, 0], up: [0, 1], down: [0, -1] };

  const id = $props.id();

  let root: HTMLElement;
  let board: Board;
  let bounds = $state({ width: 0, height: 0 });
  let viewChanges = $state(0);
  /** The second half of a double click may fall through where a button has just been. */
  let secondClick = false;
  let keyShown = $state(false);
  /** What the pointer passes over is not spoken. */
  let isByKeys = false;

  const surroundings = $derived.by(() => {
    void viewChanges;
    if (cursor === null || !note) return null;
    const pointOf = (cell: number): Point => board.screenPointOf(cell);
    const turning = scene.zones
      ?.filter(({ turns }) => turns)
      .flatMap(({ area }) => cellsIn(terrain.grid, grown(area, -1)));
    return {
      at: pointOf(cursor),
      route: [...(scene.route?.cells ?? []), ...(turning ?? [])].map(pointOf),
      others: [...scene.highlights, ...scene.pieces].map(({ cell }) => pointOf(cell)),
      clearance: Math.max(24, (pointOf(1).x - pointOf(0).x) * 0.62),
    };
  });

  const noted = untrack(() => controller.headStart).trailing({
    get now() {
      return note && surroundings && { note, surroundings };
    },
  });
  const shownNote = $derived(noted.now);

  $effect(() => onboard(board));

  const pointed = $derived(cursor);

  $effect(() => {
    if (pointed !== null && isByKeys)
      untrack(() => announce('answer', withNote(whatIsOn(words(), pointed), note)));
  });

  const advised = $derived(scene.advised);

  $effect(() => {
    if (advised !== undefined) untrack(() => board.reveal(advised));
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
    // The arrow keys belong to a replay.
    if (controller.replayAt !== null) return;
    event.preventDefault();
    moveCursor(nextCursor(terrain.grid, event.shiftKey ? [] : lit, cursor, start, heading));
  }

  function moveCursor(cell: number): void {
    onpoint(cell);
    board.reveal(cell);
    // Enter should now take the tile, not the button that was last used.
    root.focus();
  }
</script>

<svelte:window
  onkeydowncapture={() => (isByKeys = true)}
  onpointermovecapture={() => (isByKeys = false)}
  onkeydown={press}
  onmousedown={({ detail }) => (secondClick = detail === 2)}
/>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys work it) -->
<div
  class="chart"
  role="application"
  aria-label="The board"
  aria-describedby={id}
  tabindex="0"
  {@attach catchFocus}
  bind:this={root}
  bind:clientWidth={bounds.width}
  bind:clientHeight={bounds.height}
>
  <Board
    bind:this={board}
    {terrain}
    {scene}
    reducedMotion={reducedMotion()}
    {label}
    onpick={(cell) => secondClick || onpick(cell)}
    {oncarry}
    {ondrop}
    {onpoint}
    onviewchange={() => viewChanges++}
  />
  {#if shownNote}<TileNote {...shownNote} {bounds} picture={notePicture} />{/if}
</div>
<p {id} hidden>
  Arrows point and Enter chooses. A says what is around, Q the choices, and F3 has the whole board in words.
</p>
<BoardReader {label} {words} cursor={() => cursor ?? start} onpoint={moveCursor} />
{#if keyShown}{@render mapKey(() => (keyShown = false))}{/if}

<style>
  .chart {
    position: absolute;
    inset: 0;
    border-radius: 0.4rem;
    outline-offset: 1px;
  }
</style>
