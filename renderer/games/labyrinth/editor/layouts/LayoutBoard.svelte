<!-- @component The open layout, whose parts are dragged about or moved with the keys. The view always fits it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addPlace, vacancies } from '../../../../../engine/labyrinth/editing/layouts/building';
  import {
    type Box,
    frameOf,
    type Part,
    partsOf,
    snapped,
  } from '../../../../../engine/labyrinth/editing/layouts/parts';
  import type { Coordinates } from '../../../../../engine/labyrinth/rooms/board';
  import { ROOM_SIZE } from '../../../../../engine/labyrinth/rooms/plan';
  import BoardReader from '../../../../board/words/BoardReader.svelte';
  import CanvasFooter from '../../../../editor/canvas/CanvasFooter.svelte';
  import ProblemMark from '../../../../editor/parts/ProblemMark.svelte';
  import CommandButton from '../../../../shell/commands/CommandButton.svelte';
  import type { Builder } from './builder.svelte';
  import { HINTS, pressOn } from './keys';
  import PartPicture from './PartPicture.svelte';
  import { layoutWords } from './words';

  const props: { builder: Builder } = $props();

  /** In squares, all round: enough for the buttons that add a room. */
  const MARGIN = 3.6;
  /** In pixels. */
  const LARGEST_SQUARE = 40;

  const builder = untrack(() => props.builder);
  const { editor } = builder;

  const size = $state({ width: 0, height: 0 });
  /** The episode changes only when the part is let go, so the view keeps still meanwhile. */
  let drag: { part: Part; from: Coordinates; to: Coordinates } | null = $state.raw(null);
  let pointedPath: string | undefined = $state();

  const parts = $derived(partsOf(builder.layout));
  const frame = $derived(frameOf(parts.map(({ box }) => box)));
  const scale = $derived(
    Math.min(
      LARGEST_SQUARE,
      size.width / (frame.width + 2 * MARGIN),
      size.height / (frame.height + 2 * MARGIN),
    ),
  );
  const origin = $derived({
    x: size.width / 2 - (frame.x + frame.width / 2) * scale,
    y: size.height / 2 - (frame.y + frame.height / 2) * scale,
  });
  const pointed = $derived(parts.find(({ path }) => path === (pointedPath ?? builder.chosenPath)));

  const boxOf = ({ path, box }: Part): Box => (drag?.part.path === path ? { ...box, ...drag.to } : box);

  function styleOf({ x, y, width, height }: Box): string {
    return `left: ${origin.x + x * scale}px; top: ${origin.y + y * scale}px; width: ${width * scale}px; height: ${height * scale}px`;
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }, part: Part): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { part, from: { x: event.clientX, y: event.clientY }, to: { x: part.box.x, y: part.box.y } };
  }

  function carry({ clientX, clientY, shiftKey }: PointerEvent): void {
    if (!drag) return;
    const { part, from } = drag;
    const [x, y] = [(clientX - from.x) / scale, (clientY - from.y) / scale];
    const wanted = { x: part.box.x + x, y: part.box.y + y };
    const isFree = shiftKey || Math.hypot(x, y) < 0.5;
    const to = isFree
      ? { x: Math.round(wanted.x) + 0, y: Math.round(wanted.y) + 0 }
      : snapped(builder.layout, part, wanted);
    drag = { part, from, to };
  }

  function drop(): void {
    if (drag) builder.move(drag.part, drag.to);
    drag = null;
  }

  function cursor(): number {
    return builder.chosen ? layoutWords(builder).cornerOf(builder.chosen) : 0;
  }

  function chooseAt(cell: number): void {
    const [part] = layoutWords(builder).partsAt(cell);
    void editor.place.goTo(builder.path + part.path);
  }

  function press(event: KeyboardEvent, part: Part): void {
    if (event.key === 'Escape') drag = null;
    else if (!drag && pressOn(builder, part, event)) event.preventDefault();
  }
</script>

<div class="layout">
  <header>
    <span data-path="{builder.path}/places"><CommandButton id="add-room" text="Add a room" /></span>
    <span data-path="{builder.path}/lines"><CommandButton id="add-line" text="Add a starting line" /></span>
    <CommandButton id="add-hole" text="Add the hole" />
    <span class="key muted one-line">A room’s large number is its capacity.</span>
  </header>
  <div
    class="board"
    role="group"
    aria-label="The layout “{builder.layout.name}”"
    data-path={builder.path}
    style:--square="{scale}px"
    style:background-position="{origin.x}px {origin.y}px"
    bind:clientWidth={size.width}
    bind:clientHeight={size.height}
  >
    {#each parts as part (part.path)}
      {const problems = $derived(editor.problems.within(builder.path + part.path))}
      <button
        class={['part', part.field, { carried: drag?.part.path === part.path, faulty: problems.length > 0 }]}
        aria-label={builder.nameOf(part)}
        aria-pressed={part.path === builder.chosenPath}
        data-path={builder.path + part.path}
        style={styleOf(boxOf(part))}
        onfocus={() => (builder.chosenPath = part.path)}
        onblur={() => editor.finishGesture()}
        onpointerenter={() => (pointedPath = part.path)}
        onpointerleave={() => (pointedPath = undefined)}
        onpointerdown={(event) => grab(event, part)}
        onpointermove={carry}
        onpointerup={drop}
        onpointercancel={() => (drag = null)}
        onkeydown={(event) => press(event, part)}
      >
        <PartPicture {part} layout={builder.layout} seats={builder.seats} />
        <span class="mark"><ProblemMark {problems} /></span>
      </button>
    {/each}
    {#each drag || !builder.hasRoomFor('places') ? [] : vacancies(builder.layout) as place (`${place.x} ${place.y}`)}
      {const middle = $derived({
        x: place.x + ROOM_SIZE / 2,
        y: place.y + ROOM_SIZE / 2,
        width: 0,
        height: 0,
      })}
      <span class="vacancy" style={styleOf(middle)}>
        <button
          tabindex="-1"
          aria-label="Add a room at {place.x}, {place.y}"
          onclick={() => builder.add('room', (layout) => addPlace(layout, place))}
        >
          +
        </button>
      </span>
    {/each}
  </div>
  <CanvasFooter
    pointed={pointed && builder.nameOf(pointed)}
    description={pointed && `at ${boxOf(pointed).x}, ${boxOf(pointed).y}`}
    problem={pointed && editor.problems.within(builder.path + pointed.path)[0]}
    hint={HINTS[pointed?.field ?? 'none']}
  />
</div>

<BoardReader
  label="The layout “{builder.layout.name}”"
  words={() => layoutWords(builder)}
  {cursor}
  onpoint={chooseAt}
/>

<style>
  .layout {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  header {
    display: flex;
    gap: 0.3rem;
    padding: 0.3rem 0.5rem;
    border-bottom: 1px solid var(--line);
    background: #211811;
    font-size: 0.92rem;
  }

  .key {
    align-self: center;
    margin-left: auto;
  }

  .board {
    position: relative;
    overflow: clip;
    background-image:
      linear-gradient(#ffffff0a 1px, transparent 0), linear-gradient(90deg, #ffffff0a 1px, transparent 0);
    background-size: var(--square) var(--square);
    contain: strict;
  }

  .part,
  .vacancy,
  .vacancy button,
  .mark {
    position: absolute;
  }

  .part {
    cursor: grab;
    touch-action: none;
  }

  /* The rim lies over the picture. */
  .part::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 1px solid #8a6f4480;
  }

  .lines,
  .hole {
    z-index: 2;
  }

  .faulty::after {
    border: 2px dashed var(--bad);
  }

  .part[aria-pressed='true'] {
    z-index: 1;
  }

  .part[aria-pressed='true']::after {
    border: 3px solid #2fd0ff;
  }

  .part.carried,
  :is(.lines, .hole)[aria-pressed='true'] {
    z-index: 3;
  }

  .carried {
    box-shadow: var(--floating);
    cursor: grabbing;
  }

  .mark {
    top: 0.15rem;
    right: 0.15rem;
    font-size: 1.1rem;
  }

  .vacancy button {
    width: 1.7rem;
    height: 1.7rem;
    border: 1px dashed #8a6f44;
    border-radius: 50%;
    color: var(--muted);
    text-align: center;
    translate: -50% -50%;
  }

  .vacancy button:hover {
    border-style: solid;
    background: var(--brass);
    color: var(--ink);
  }
</style>
