import Konva from 'konva';
import type { Camera } from './camera';
import type { Point, Terrain } from './scene';
import { TerrainLayer } from './terrain-layer';

/** The share of the window that is kept round a point that the page scrolls to. */
const MARGIN = 0.2;

/**
 * Shows a terrain through a camera, with one layer above it, inside an element that it takes over. The element carries
 * the view as data-origin-x, data-origin-y and data-scale, and data-painting is "true" until the terrain is sharp.
 */
export class Viewport {
  readonly ground: TerrainLayer;
  private readonly closing = new AbortController();
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly stage: Konva.Stage;
  private terrain?: Terrain;

  constructor(
    private readonly element: HTMLDivElement,
    private readonly camera: Camera,
    above: Konva.Layer,
    private readonly onviewchange?: () => void,
  ) {
    this.ground = new TerrainLayer(camera, (busy) => (element.dataset.painting = String(busy)));
    this.stage = new Konva.Stage({ container: element, width: 1, height: 1, listening: false });
    this.stage.add(this.ground.layer, above);
    this.resizes.observe(element);
    this.followCamera();
    this.followPixelRatio();
  }

  /** Aborts when the viewport is destroyed. */
  get closed(): AbortSignal {
    return this.closing.signal;
  }

  show(terrain: Terrain): void {
    if (terrain === this.terrain) return;
    this.terrain = terrain;
    void this.ground.show(terrain);
    this.changeView((camera) => camera.setSheet(terrain.bounds));
  }

  changeView(change: (camera: Camera) => void): void {
    const before = { ...this.camera.origin, scale: this.camera.scale };
    change(this.camera);
    const { origin, scale } = this.camera;
    if (origin.x === before.x && origin.y === before.y && scale === before.scale) return;
    this.followCamera();
    this.ground.viewChanged();
    this.onviewchange?.();
  }

  /** With larger text the page scrolls, and a point that is in the view may still be out of the window. */
  private scrollTo(point: Point): void {
    const { left, top } = this.element.getBoundingClientRect();
    const { x, y } = this.camera.toScreen(point);
    const beyond = (at: number, length: number): number =>
      at - Math.min(Math.max(at, length * MARGIN), length * (1 - MARGIN));
    window.scrollBy(beyond(left + x, innerWidth), beyond(top + y, innerHeight));
  }

  reveal(point: Point): void {
    this.changeView((camera) => camera.reveal(point));
    if (document.documentElement.matches('.enlarged')) this.scrollTo(point);
  }

  destroy(): void {
    this.closing.abort();
    this.resizes.disconnect();
    this.ground.destroy();
    this.stage.destroy();
  }

  private followCamera(): void {
    const { origin, scale } = this.camera;
    this.stage.position(origin).scale({ x: scale, y: scale });
    Object.assign(this.element.dataset, { originX: origin.x, originY: origin.y, scale });
  }

  /** Moving the window to another screen changes the pixel ratio, but not the size. */
  private followPixelRatio(): void {
    this.resize();
    const screen = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    screen.addEventListener('change', () => this.followPixelRatio(), { once: true, signal: this.closed });
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === 0 || height === 0) return;
    for (const layer of this.stage.getLayers()) layer.getCanvas().setPixelRatio(devicePixelRatio);
    this.changeView((camera) => camera.resize(width, height));
    this.stage.size({ width, height }).draw();
    this.ground.viewChanged();
  }
}
