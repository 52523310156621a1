<!-- @component A picture with a grid over it. The grid moves by dragging, and stretches by its corners. -->
<script lang="ts">
  import { clamp } from '../../../engine/core/numbers';
  import { type Context, drawAt, fill, polygon, stroke } from '../../board/art/brush';
  import { FULL_TURN } from '../../board/geometry';
  import { boundsOf, centreAt, cornersOf } from '../../board/layout';
  import { type Bounds, CELL_SIZE, type Point } from '../../board/scene';
  import Painting from '../../ui/Painting.svelte';
  import { type Alignment, type Corner, shifted, upright, withCornerMoved } from './alignment';

  interface Props {
    bitmap: ImageBitmap;
    alignment: Alignment;
    /** Whether the map has something on a cell already. Those are tinted, to be matched with the picture. */
    isMarked: (column: number, row: number) => boolean;
    onchange: (frame: Bounds) => void;
  }

  const { bitmap, alignment, isMarked, onchange }: Props = $props();

  const CORNERS: Record<string, Corner> = {
    'Top left': { x: 0, y: 0 },
    'Top right': { x: 1, y: 0 },
    'Bottom left': { x: 0, y: 1 },
    'Bottom right': { x: 1, y: 1 },
  };
  const ARROWS: Record<string, Point | undefined> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };
  const GREATEST_ZOOM = 12;

  let width = $state(0);
  let height = $state(0);
  let zoom = $state(1);
  /** The point of the picture that is in the middle of the view. */
  let focus = $state({ x: 0, y: 0 });
  let drag: ((by: Point) => void) | null = null;
  let last = { x: 0, y: 0 };

  const { frame, grid, rotation } = $derived(alignment);
  const room = $derived(upright(bitmap, rotation));
  const scale = $derived(zoom * 0.9 * Math.min(width / room.width, height / room.height));
  const box = $derived({
    x: width / 2 + (frame.x - focus.x) * scale,
    y: height / 2 + (frame.y - focus.y) * scale,
    width: frame.width * scale,
    height: frame.height * scale,
  });

  function paintPicture(context: Context): void {
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(width / 2 - focus.x * scale, height / 2 - focus.y * scale);
    context.scale(scale, scale);
    context.rotate((rotation / 360) * FULL_TURN);
    context.imageSmoothingQuality = 'medium';
    context.drawImage(bitmap, -bitmap.width / 2, -bitmap.height / 2);
  }

  function paintGrid(context: Context): void {
    const bounds = boundsOf(grid);
    const cell = polygon(cornersOf(grid, CELL_SIZE / 2));
    const pixel = bounds.width / box.width;
    const weight = Math.min(pixel, 5);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(box.x, box.y);
    context.scale(box.width / bounds.width, box.height / bounds.height);
    const eachCell = (draw: (column: number, row: number) => void): void => {
      for (let row = 0; row < grid.height; row++)
        for (let column = 0; column < grid.width; column++)
          drawAt(context, centreAt(grid, column, row), () => draw(column, row));
    };
    eachCell((column, row) => {
      if (isMarked(column, row)) fill(context, cell, '#1fb6ff48');
      stroke(context, cell, '#00000050', 3 * weight);
    });
    eachCell(() => stroke(context, cell, '#5fe0ff', weight));
  }

  function pan(by: Point): void {
    focus = {
      x: clamp(focus.x - by.x, -room.width, room.width),
      y: clamp(focus.y - by.y, -room.height, room.height),
    };
  }

  function move(by: Point, corner?: Corner): void {
    onchange(corner ? withCornerMoved(frame, corner, by) : shifted(frame, by));
  }

  /** `about` is in pixels from the middle of the view, and stays where it is. */
  function zoomBy(factor: number, about = { x: 0, y: 0 }): void {
    const before = scale;
    zoom = clamp(zoom * factor, 0.4, GREATEST_ZOOM);
    pan({ x: about.x / scale - about.x / before, y: about.y / scale - about.y / before });
  }

  function showAll(): void {
    [zoom, focus] = [1, { x: 0, y: 0 }];
  }

  function wheel(event: WheelEvent & { currentTarget: HTMLElement }): void {
    const { x, y } = event.currentTarget.getBoundingClientRect();
    zoomBy(1.0015 ** -event.deltaY, { x: event.x - x - width / 2, y: event.y - y - height / 2 });
  }

  function grab(event: PointerEvent, action: (by: Point) => void): void {
    event.stopPropagation();
    (event.target as Element).setPointerCapture(event.pointerId);
    drag = event.button === 0 ? action : pan;
    last = { x: event.x, y: event.y };
  }

  function follow({ x, y }: PointerEvent): void {
    drag?.({ x: (x - last.x) / scale, y: (y - last.y) / scale });
    last = { x, y };
  }

  function nudge(event: KeyboardEvent, corner?: Corner): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = (event.shiftKey ? 10 : 1) / scale;
    if (event.ctrlKey || event.metaKey) pan({ x: -arrow.x * step * 40, y: -arrow.y * step * 40 });
    else move({ x: arrow.x * step, y: arrow.y * step }, corner);
  }
</script>

<div
  class="stage"
  role="group"
  aria-label="The grid over the picture"
  bind:clientWidth={width}
  bind:clientHeight={height}
  onwheel={wheel}
  onpointerdown={(event) => grab(event, pan)}
  onpointermove={follow}
  onlostpointercapture={() => (drag = null)}
>
  <Painting paint={paintPicture} />
  <Painting paint={paintGrid} />
  <button
    class="frame"
    aria-label="Move the grid"
    style:translate="{box.x}px {box.y}px"
    style:width="{box.width}px"
    style:height="{box.height}px"
    onpointerdown={(event) => grab(event, move)}
    onkeydown={nudge}
  ></button>
  {#each Object.entries(CORNERS) as [name, corner] (name)}
    <button
      class="handle"
      aria-label="{name} corner of the grid"
      style:translate="{box.x + corner.x * box.width}px {box.y + corner.y * box.height}px"
      style:cursor={corner.x === corner.y ? 'nwse-resize' : 'nesw-resize'}
      onpointerdown={(event) => grab(event, (by) => move(by, corner))}
      onkeydown={(event) => nudge(event, corner)}
    ></button>
  {/each}
</div>
<div class="zoom panel">
  <button class="tool" aria-label="Zoom out" onclick={() => zoomBy(1 / 1.4)}>−</button>
  <button class="tool" aria-label="Fit the whole picture" onclick={showAll}>Fit</button>
  <button class="tool" aria-label="Zoom in" onclick={() => zoomBy(1.4)}>+</button>
</div>

<style>
  .stage {
    position: absolute;
    inset: 0;
    overflow: clip;
    cursor: grab;
    touch-action: none;
  }

  .frame,
  .handle {
    position: absolute;
    top: 0;
    left: 0;
  }

  .frame {
    box-shadow: 0 0 0 1px #5fe0ff;
    cursor: move;
  }

  .handle {
    width: 1.5rem;
    height: 1.5rem;
    margin: -0.75rem;
    border: 3px solid var(--brass-bright);
    border-radius: 50%;
    box-shadow:
      0 0 0 2px #000000c0,
      0 0 0 1px #000000c0 inset;
  }

  .zoom {
    position: absolute;
    bottom: 0.4rem;
    left: 50%;
    display: flex;
    translate: -50%;
  }
</style>
