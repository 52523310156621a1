<!-- @component Moves and zooms a picture behind a frame of a fixed shape. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { confined, type Crop, MOST_ZOOM, PRINT_DPI, sizeOf, wholeOf } from './crop';

  interface Props {
    bitmap: ImageBitmap;
    aspect: number;
    inches: number;
    start?: Crop;
    oncrop: (crop: Crop) => void;
    onclose: () => void;
  }

  const { bitmap, aspect, inches, start, oncrop, onclose }: Props = $props();

  const PREVIEW_PIXELS = 2000;
  const ZOOM_STEP = 1.1;
  /** The part of the frame's width by which an arrow key moves the picture. */
  const NUDGE = 0.04;

  let crop = $derived(confined(start ?? wholeOf(bitmap), bitmap, aspect));
  let frameWidth = $state(1);

  const part = $derived(sizeOf(crop, bitmap, aspect));
  const scale = $derived(frameWidth / part.width);
  const isBlurred = $derived(part.width / inches < PRINT_DPI / 2);

  function adjust(right: number, down: number, zoom = crop.zoom): void {
    crop = confined({ x: crop.x - right / scale, y: crop.y - down / scale, zoom }, bitmap, aspect);
  }

  function paint(canvas: HTMLCanvasElement): void {
    const shrink = Math.min(1, PREVIEW_PIXELS / Math.max(bitmap.width, bitmap.height));
    [canvas.width, canvas.height] = [Math.ceil(bitmap.width * shrink), Math.ceil(bitmap.height * shrink)];
    canvas.getContext('2d')!.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  }

  let held: PointerEvent | null = null;

  function drag(event: PointerEvent): void {
    if (!held) return;
    adjust(event.clientX - held.clientX, event.clientY - held.clientY);
    held = event;
  }

  function press(event: KeyboardEvent): void {
    const step = frameWidth * NUDGE;
    const zoomIn = (): void => adjust(0, 0, crop.zoom * ZOOM_STEP);
    const action = {
      ArrowLeft: () => adjust(-step, 0),
      ArrowRight: () => adjust(step, 0),
      ArrowUp: () => adjust(0, -step),
      ArrowDown: () => adjust(0, step),
      '+': zoomIn,
      '=': zoomIn,
      '-': () => adjust(0, 0, crop.zoom / ZOOM_STEP),
      Enter: () => oncrop(crop),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }
</script>

<Dialog label="Crop the picture" holdsWork {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="stage"
    role="application"
    aria-label="Picture. The arrow keys move it, and plus and minus zoom."
    tabindex="0"
    data-first-focus
    onkeydown={press}
    onpointerdown={(event) => event.currentTarget.setPointerCapture((held = event).pointerId)}
    onpointermove={drag}
    onlostpointercapture={() => (held = null)}
    onwheel={({ deltaY }) => adjust(0, 0, crop.zoom * ZOOM_STEP ** (-deltaY / 100))}
  >
    <canvas
      style:width="{bitmap.width * scale}px"
      style:height="{bitmap.height * scale}px"
      style:translate="{-crop.x * scale}px {-crop.y * scale}px"
      {@attach paint}
    ></canvas>
    <div class="frame" style:--aspect={aspect} bind:clientWidth={frameWidth}></div>
  </div>
  <label>
    Zoom
    <input
      type="range"
      min="1"
      max={MOST_ZOOM}
      step="0.05"
      value={crop.zoom}
      oninput={({ currentTarget }) => adjust(0, 0, currentTarget.valueAsNumber)}
    />
  </label>
  <div class="actions">
    <p class={isBlurred ? 'blurred' : 'muted'} role="status">
      {isBlurred ? 'So few pixels will look blurred in print.' : 'Drag the picture, or use the arrow keys.'}
    </p>
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" onclick={() => oncrop(crop)}>Use picture</button>
  </div>
</Dialog>

<style>
  .stage {
    position: relative;
    display: grid;
    place-items: center;
    width: 36rem;
    height: 25rem;
    overflow: hidden;
    border-radius: 0.4rem;
    background: #0f0b08;
    cursor: move;
    touch-action: none;
  }

  canvas {
    position: absolute;
    top: 50%;
    left: 50%;
  }

  .frame {
    position: relative;
    width: min(31rem, 22rem * var(--aspect));
    aspect-ratio: var(--aspect);
    box-shadow:
      0 0 0 2px var(--brass-bright),
      0 0 0 40rem #0f0b08b8;
  }

  label {
    display: flex;
    gap: 0.8rem;
    margin-top: 0.8rem;
  }

  input,
  p {
    flex: 1;
    align-self: center;
  }

  .blurred {
    color: var(--gold);
  }
</style>
