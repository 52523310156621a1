<!-- @component A map to work on with an easel's tools. It lives and dies with its easel and its camera. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { faded } from '../../board/art/brush';
  import { IVORY } from '../../board/art/lettering';
  import type { Camera } from '../../board/camera';
  import type { Terrain } from '../../board/scene';
  import type { BoardWords } from '../../board/words/board-words';
  import BoardReader from '../../board/words/BoardReader.svelte';
  import { offerCommands } from '../../shell/commands/commands.svelte';
  import { isSpokenFor } from '../../shell/commands/shortcuts';
  import { isByKeys } from '../../ui/input.svelte';
  import { useEditor } from '../context';
  import { canvasCommands } from './canvas-commands';
  import { CanvasView } from './canvas-view';
  import type { Easel } from './easel.svelte';
  import { KEYBOARD_HELP, KeyInput } from './key-input';
  import { ACCENT, type Pen } from './pen';
  import { PointerInput } from './pointer-input';
  import type { Selection } from './selection.svelte';

  interface Props {
    easel: Easel;
    selection: Selection;
    camera: Camera;
    terrain: Terrain;
    label: string;
    words: () => BoardWords;
    /** What the menus call the whole of it. */
    noun?: string;
    /** Draws under the tool's own marks. Pass a new function to have it drawn again. */
    marks: (pen: Pen) => void;
  }

  const { easel, selection, camera, terrain, label, words, noun = 'map', marks }: Props = $props();

  const editor = useEditor();
  const id = $props.id();

  let root: HTMLDivElement;
  let view: CanvasView | undefined = $state.raw();
  let pointer: PointerInput;
  let keys: KeyInput;

  onMount(() => {
    const made = new CanvasView(root, camera, easel, draw);
    pointer = new PointerInput(root, made, easel);
    keys = new KeyInput(made, easel);
    view = made;
    return () => made.viewport.destroy();
  });

  $effect(() => view?.viewport.show(terrain));
  $effect(() => {
    void [marks, easel.tool, easel.touch, easel.stroke, easel.showsGrid, selection.state];
    view?.redraw();
  });
  $effect(() => {
    void easel.tool;
    untrack(() => pointer.showCursor());
  });

  // Commands are made anew only when what they show changes, and not for every cell of a stroke.
  const shown = $derived([easel.tool.id, easel.showsGrid, selection.isEmpty, selection.canPaste].join());
  const commands = $derived.by(() => {
    void shown;
    return untrack(() =>
      canvasCommands(easel, selection, {
        noun,
        changeView: (change) => view?.viewport.changeView(change),
        cursor: () => keys.cursor,
        focus: () => root.focus(),
      }),
    );
  });
  offerCommands(() => commands);

  /** Brings a cell into plain sight, and puts the keyboard's cursor on it. */
  export function show(cell: number): void {
    view?.closeIn(cell);
    keys.moveTo(cell);
  }

  function point(cell: number): void {
    keys.moveTo(cell);
    root.focus();
  }

  export function redraw(): void {
    view?.redraw();
  }

  function draw(pen: Pen): void {
    const { tool, touch, stroke } = easel;
    if (easel.showsGrid) pen.gridLines();
    marks(pen);
    pen.fill(selection.cells, faded(ACCENT, 0.2));
    pen.outline(selection.cells, ACCENT);
    stroke?.draw?.(pen);
    if (!touch?.isInside) return;
    if (!stroke && tool.paints) easel.paints.preview(pen, [touch.cell]);
    if (!stroke) tool.hover?.(pen, touch);
    pen.outline(new Set([touch.cell]), IVORY, tool.aimsAtEdges ? 0.5 : 1.5);
  }

  function pressAnywhere(event: KeyboardEvent): void {
    if (editor.playtest || isSpokenFor(event)) return;
    if (event.key === 'Escape' && !easel.cancel()) {
      easel.tool.reset?.();
      view?.redraw();
    }
    if (event.key === ' ' && (pointer.isOver || event.target === root)) {
      event.preventDefault();
      root.focus();
      pointer.holdSpace(true);
    }
  }

  function releaseAnywhere({ key }: KeyboardEvent): void {
    if (key === ' ') pointer.holdSpace(false);
    if (key === 'Shift') keys.letGo();
  }
</script>

<svelte:window onkeydown={pressAnywhere} onkeyup={releaseAnywhere} onblur={() => pointer.holdSpace(false)} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  bind:this={root}
  class={['canvas', { 'by-keys': isByKeys() }]}
  data-testid="canvas"
  data-grid={easel.grid.kind}
  role="application"
  tabindex="0"
  aria-label={label}
  aria-describedby={id}
  onkeydown={(event) => keys.down(event) && event.preventDefault()}
  onfocus={() => root.matches(':focus-visible') && !easel.touch && keys.moveTo(keys.cursor)}
  onblur={() => keys.letGo()}
></div>
<p {id} class="help">
  {KEYBOARD_HELP}
  {easel.tool.aimsAtEdges ? 'Comma and full stop choose the side.' : ''}
</p>
<BoardReader {label} {words} cursor={() => keys.cursor} onpoint={point} />

<style>
  .canvas {
    position: absolute;
    inset: 0;
    overflow: hidden;
    outline: none;
    contain: strict;
    touch-action: none;
  }

  /* Drawn over the map's own canvases. */
  .canvas:is(.by-keys:focus, :focus-visible:not(:hover))::after {
    content: '';
    position: absolute;
    inset: 0;
    outline: 2px solid var(--brass-bright);
    outline-offset: -2px;
    pointer-events: none;
  }

  .help {
    position: absolute;
    inset: auto 0 0;
    display: none;
    padding: 0.2rem;
    border-top: 2px solid var(--brass);
    background: #17110ce6;
    font-size: 0.85rem;
    text-align: center;
    pointer-events: none;
  }

  .canvas:is(.by-keys:focus, :focus-visible:not(:hover)) + .help {
    display: block;
  }
</style>
