<!--
  @component
  Fills its parent with a terrain and a scene. Bind it to get the BoardControls.
  The root carries the view in CSS pixels (screen = data-origin-x, data-origin-y + board point × data-scale),
  data-painting is "true" until the terrain in sight is sharp, and data-motions counts the motions begun, a piece's coming and going too.
-->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { BurstTone } from './art/burst';
  import { BoardView } from './board-view';
  import type { BoardListeners, Bounds, Point, Scene, Terrain } from './scene';

  interface Props extends BoardListeners {
    terrain: Terrain;
    /** It is replaced, and never changed in place. */
    scene: Scene;
    reducedMotion: boolean;
    label: string;
  }

  const { terrain, scene, reducedMotion, label, onpick, onpoint, oncarry, ondrop, onviewchange }: Props =
    $props();

  let root: HTMLDivElement;
  let view: BoardView | undefined;

  onMount(() => {
    view = new BoardView(root, terrain, {
      onpick: (cell) => onpick?.(cell),
      onpoint: (cell) => onpoint?.(cell),
      oncarry: (piece) => oncarry?.(piece),
      ondrop: (piece, cell) => ondrop?.(piece, cell),
      onviewchange: () => untrack(() => onviewchange?.()),
    });
    return () => {
      view?.destroy();
      view = undefined;
    };
  });

  $effect(showProps);

  function showProps(): void {
    view?.show(terrain, scene, reducedMotion);
  }

  /** Effects run late, and a motion must start from the scene that its caller has just set. */
  function currentView(): BoardView | undefined {
    untrack(showProps);
    return view;
  }

  export async function hop(piece: string, cells: number[], onFoot?: boolean): Promise<void> {
    await currentView()?.hop(piece, cells, onFoot);
  }

  export async function lunge(piece: string, cell: number): Promise<void> {
    await currentView()?.lunge(piece, cell);
  }

  export async function flash(cell: number, tone: BurstTone, text?: string): Promise<void> {
    await currentView()?.flash(cell, tone, text);
  }

  export async function turn(area: Bounds, quarters: number): Promise<void> {
    await currentView()?.turn(area, quarters);
  }

  export async function flip(area: Bounds, earlier: Terrain): Promise<void> {
    await currentView()?.flip(area, earlier);
  }

  export function skip(): void {
    view?.skip();
  }

  export function settle(): void {
    currentView()?.settle();
  }

  export function zoomBy(factor: number): void {
    view?.zoomBy(factor);
  }

  export function panBy(x: number, y: number): void {
    view?.panBy(x, y);
  }

  export function fit(): void {
    view?.fit();
  }

  export function reveal(cell: number): void {
    view?.reveal(cell);
  }

  export function screenPointOf(cell: number): Point {
    return view?.screenPointOf(cell) ?? { x: 0, y: 0 };
  }

  export function boxOf(cell: number): DOMRect | undefined {
    return view?.boxOf(cell);
  }
</script>

<div bind:this={root} class="board" data-testid="board" role="img" aria-label={label}></div>

<style>
  .board {
    width: 100%;
    height: 100%;
    overflow: hidden;
    /* The canvases follow this box, and must never hold it open. */
    contain: strict;
    touch-action: none;
    user-select: none;
  }
</style>
