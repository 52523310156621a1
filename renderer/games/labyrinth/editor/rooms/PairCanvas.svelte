<!-- @component The open pair: both twins to draw on or to turn, and under each its four orientations. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { cellName, cellNamed, NO_CELL } from '../../../../../engine/core/grid';
  import { isWithin } from '../../../../../engine/editing/pointers';
  import { roomChecks } from '../../../../../engine/labyrinth/checks/rooms';
  import { roomsOf, TWINS } from '../../../../../engine/labyrinth/content/catalogue';
  import { cellFor, siteOf, SPREAD } from '../../../../../engine/labyrinth/editing/rooms/spread';
  import { ROOM_GRID } from '../../../../../engine/labyrinth/rooms/plan';
  import CanvasFooter from '../../../../editor/canvas/CanvasFooter.svelte';
  import GridCanvas from '../../../../editor/canvas/GridCanvas.svelte';
  import type { Pen } from '../../../../editor/canvas/pen';
  import { drawProblems } from '../../../../editor/canvas/problem-marks';
  import CommandButton from '../../../../shell/commands/CommandButton.svelte';
  import { offerCommands } from '../../../../shell/commands/commands.svelte';
  import Segments from '../../../../ui/Segments.svelte';
  import { describeSquare, pairWords } from './describe';
  import { sheetOf } from './sheet';
  import type { Studio } from './studio.svelte';
  import TwinPanel from './TwinPanel.svelte';
  import Turntable from './Turntable.svelte';

  const props: { studio: Studio } = $props();

  const VIEWS = [
    { value: 'draw', label: 'Draw' },
    { value: 'turn', label: 'Try turning' },
  ] as const;

  const studio = untrack(() => props.studio);
  const { editor, easel, selection, camera } = studio;

  let canvas: GridCanvas;

  const pair = $derived(studio.pair);
  const rooms = $derived(roomsOf(pair.id, pair, 0));
  const terrain = $derived(sheetOf(pair));
  const faults = $derived(
    rooms.flatMap(({ plan, turns: twin }) =>
      roomChecks(plan).flatMap(({ squares, fault }) =>
        squares.map((square) => ({
          severity: 'error' as const,
          message: `This room ${fault}.`,
          cell: cellName(SPREAD, cellFor({ twin, square })),
        })),
      ),
    ),
  );
  /** The cell that a problem's click leads to. */
  const spotlit = $derived.by(() => {
    const { path = '', cell = '' } = editor.place.spotlight ?? {};
    const twin = TWINS.find((each) => isWithin(path, studio.pathOf(each)));
    const square = cellNamed(ROOM_GRID, cell);
    return twin && square !== NO_CELL ? cellFor({ twin, square }) : undefined;
  });
  const marks = $derived.by(() => {
    const [shown, cell] = [faults, spotlit === undefined ? undefined : cellName(SPREAD, spotlit)];
    return (pen: Pen): void => drawProblems(pen, shown, cell);
  });

  const pointed = $derived(easel.touch?.isInside && !studio.isTurning ? easel.touch.cell : NO_CELL);
  const site = $derived(siteOf(pointed));

  $effect(() => {
    if (!editor.place.spotlight) return;
    const cell = untrack(() => spotlit);
    studio.isTurning = false;
    if (cell !== undefined) void tick().then(() => canvas?.show(cell));
  });
  $effect(() => {
    void easel.tool;
    studio.isTurning = false;
  });

  offerCommands(() => [
    {
      id: 'try-turning',
      menu: 'view',
      group: 'overlays',
      label: 'Try turning the rooms',
      shortcut: 'T',
      checked: studio.isTurning,
      run: () => (studio.isTurning = !studio.isTurning),
    },
  ]);
</script>

<div class="pair">
  <header>
    <Segments
      label="View"
      options={VIEWS}
      bind:value={() => (studio.isTurning ? 'turn' : 'draw'), (view) => (studio.isTurning = view === 'turn')}
    />
    <div class="zoom">
      <CommandButton id="zoom-out" sign="−" />
      <CommandButton id="zoom-in" sign="+" />
      <CommandButton id="zoom-fit" />
    </div>
  </header>
  <div class="sheet">
    <div class={{ away: studio.isTurning }} data-path={studio.path}>
      <GridCanvas
        bind:this={canvas}
        {easel}
        {selection}
        {camera}
        {terrain}
        {marks}
        words={() => pairWords(pair)}
        noun="pair"
        label="The rooms of “{pair.name}”"
      />
    </div>
    {#if studio.isTurning}
      <div class="twins turning">
        {#each rooms as room (room.id)}<Turntable {room} />{/each}
      </div>
    {/if}
  </div>
  <div class="twins">
    {#each rooms as room (room.turns)}<TwinPanel {studio} {room} />{/each}
  </div>
  <CanvasFooter
    pointed={site && cellName(ROOM_GRID, site.square)}
    description={site && describeSquare(pair, site)}
    problem={site && faults.find(({ cell }) => cell === cellName(SPREAD, pointed))}
    hint={studio.isTurning
      ? 'Choose a room to turn it as its gear would. This changes nothing in the episode.'
      : easel.hint}
  />
</div>

<style>
  .pair {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
  }

  header {
    display: grid;
    grid-template-columns: 14rem auto;
    align-items: center;
    justify-content: space-between;
    padding: 0.2rem 0.5rem;
    border-bottom: 1px solid var(--line);
    background: #211811;
    font-size: 0.92rem;
  }

  .zoom {
    display: flex;
  }

  .sheet {
    position: relative;
  }

  .away {
    visibility: hidden;
  }

  .twins {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  }

  .turning {
    position: absolute;
    inset: 0;
  }
</style>
