import { NO_CELL } from '../../engine/core/grid';
import { Animator } from './animator';
import type { BurstTone } from './art/burst';
import { Camera } from './camera';
import { contains } from './geometry';
import { Gestures, type GestureHandler } from './gestures';
import { cellUnder, centreOf } from './layout';
import {
  type BoardControls,
  type BoardListeners,
  type Bounds,
  CELL_SIZE,
  type Point,
  type Scene,
  type Terrain,
} from './scene';
import { SceneLayer } from './scene-layer';
import { Viewport } from './viewport';

/** How much of its cell a tile fills, from side to side. */
const TILE_SHARE = 0.86;

/** Joins the camera, the layers and the pointer into a board, inside an element that it takes over. */
export class BoardView implements BoardControls {
  private readonly animator = new Animator(() => (this.element.dataset.motions = String(++this.motions)));
  private readonly viewport: Viewport;
  private readonly camera: Camera;
  private readonly action: SceneLayer;
  private scene?: Scene;
  private motions = 0;
  private pointed: number | null = null;

  constructor(
    private readonly element: HTMLDivElement,
    private terrain: Terrain,
    private readonly listeners: BoardListeners,
  ) {
    this.camera = new Camera(terrain.bounds);
    this.action = new SceneLayer(terrain, this.camera, this.animator);
    this.viewport = new Viewport(element, this.camera, this.action.layer, () => listeners.onviewchange?.());
    new Gestures(element, this.gestureHandler(), this.viewport.closed);
    this.viewport.show(terrain);
  }

  show(terrain: Terrain, scene: Scene, reducedMotion: boolean): void {
    this.animator.instant = reducedMotion;
    this.scene = scene;
    this.action.show(scene, terrain);
    this.terrain = terrain;
    this.viewport.show(terrain);
  }

  destroy(): void {
    this.skip();
    this.animator.instant = true;
    this.viewport.destroy();
  }

  hop(piece: string, cells: number[], onFoot?: boolean): Promise<void> {
    return this.action.troupe.hop(piece, cells, onFoot);
  }

  lunge(piece: string, cell: number): Promise<void> {
    return this.action.troupe.lunge(piece, cell);
  }

  flash(cell: number, tone: BurstTone, text?: string): Promise<void> {
    return this.action.flash(cell, tone, text);
  }

  turn(area: Bounds, quarters: number): Promise<void> {
    return this.action.slabs.turn(area, quarters);
  }

  flip(area: Bounds, earlier: Terrain): Promise<void> {
    return this.action.slabs.flip(area, earlier);
  }

  skip(): void {
    this.animator.skip();
  }

  settle(): void {
    this.action.troupe.settle();
  }

  zoomBy(factor: number): void {
    this.viewport.changeView((camera) => camera.zoomBy(factor));
  }

  panBy(x: number, y: number): void {
    this.viewport.changeView((camera) => camera.panBy(x, y));
  }

  fit(): void {
    this.viewport.changeView((camera) => camera.fit());
  }

  reveal(cell: number): void {
    this.viewport.reveal(centreOf(this.terrain.grid, cell));
  }

  screenPointOf(cell: number): Point {
    return this.camera.toScreen(centreOf(this.terrain.grid, cell));
  }

  boxOf(cell: number): DOMRect | undefined {
    const centre = this.screenPointOf(cell);
    if (this.cellAt(centre) === null) return undefined;
    const { left, top } = this.element.getBoundingClientRect();
    const side = CELL_SIZE * this.camera.scale * TILE_SHARE;
    return new DOMRect(left + centre.x - side / 2, top + centre.y - side / 2, side, side);
  }

  private cellAt(point: Point | null): number | null {
    const { clientWidth, clientHeight } = this.element;
    if (!point || point.x < 0 || point.y < 0 || point.x > clientWidth || point.y > clientHeight) return null;
    const cell = cellUnder(this.terrain.grid, this.camera.toBoard(point));
    return cell === NO_CELL ? null : cell;
  }

  private pointAt(cell: number | null, cursor: string): void {
    this.element.style.cursor = cursor;
    if (cell === this.pointed) return;
    this.pointed = cell;
    this.listeners.onpoint?.(cell);
  }

  private cursorOver(cell: number | null): string {
    const pieces = this.scene?.pieces.filter((piece) => piece.cell === cell) ?? [];
    if (pieces.some((piece) => piece.draggable)) return 'grab';
    const lit = this.scene?.highlights.some((highlight) => highlight.cell === cell);
    const spot = cell === null ? undefined : centreOf(this.terrain.grid, cell);
    const framed = spot && this.scene?.zones?.some(({ area, faint }) => !faint && contains(area, spot));
    return lit || framed || pieces.some((piece) => piece.glow === 'choosable') ? 'pointer' : '';
  }

  private gestureHandler(): GestureHandler {
    const { troupe } = this.action;
    return {
      hover: (point) => this.pointAt(this.cellAt(point), this.cursorOver(this.cellAt(point))),
      click: (point) => {
        const cell = this.cellAt(point);
        if (cell !== null) this.listeners.onpick?.(cell);
      },
      pan: (x, y) => {
        this.pointAt(null, 'grabbing');
        this.panBy(x, y);
      },
      zoom: (factor, pivot) => this.viewport.changeView((camera) => camera.zoomBy(factor, pivot)),
      grab: (point) => troupe.draggableAt(this.camera.toBoard(point)),
      carry: (piece, point) => {
        this.listeners.oncarry?.(piece);
        troupe.carry(piece, this.camera.toBoard(point));
        this.pointAt(this.cellAt(point), 'grabbing');
      },
      drop: (piece, point) => {
        const cell = this.cellAt(point);
        troupe.release(piece);
        this.pointAt(cell, '');
        if (cell !== null) this.listeners.ondrop?.(piece, cell);
      },
    };
  }
}
