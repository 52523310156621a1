import { pointIn, zoomOf } from '../../board/gestures';
import type { Point } from '../../board/scene';
import type { CanvasView } from './canvas-view';
import type { Easel } from './easel.svelte';
import type { Touch } from './tool';

const [MIDDLE, RIGHT] = [1, 2];

/** Turns a mouse, a pen or a finger into strokes, pans and zooms. */
export class PointerInput {
  isOver = false;
  private pressed?: { id: number; erases: boolean; pansFrom?: Point };
  private isSpaceHeld = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly view: CanvasView,
    private readonly easel: Easel,
  ) {
    const options = { signal: view.viewport.closed };
    element.addEventListener('pointerdown', (event) => this.down(event), options);
    element.addEventListener('pointermove', (event) => this.move(event), options);
    element.addEventListener('pointerup', (event) => this.up(event, () => easel.release()), options);
    element.addEventListener('pointercancel', (event) => this.up(event, () => easel.cancel()), options);
    element.addEventListener('pointerleave', () => this.leave(), options);
    element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    element.addEventListener('wheel', (event) => this.wheel(event), { ...options, passive: false });
  }

  holdSpace(isHeld: boolean): void {
    this.isSpaceHeld = isHeld;
    this.showCursor();
  }

  showCursor(): void {
    const { tool, touch } = this.easel;
    const overTool = touch && !this.wouldPan(touch) ? (tool.cursorAt?.(touch) ?? 'crosshair') : 'grab';
    this.element.style.cursor = this.pressed?.pansFrom ? 'grabbing' : overTool;
  }

  private wouldPan({ isInside }: Touch): boolean {
    const { tool } = this.easel;
    return this.isSpaceHeld || !tool.press || !(isInside || tool.startsOutside);
  }

  private touchOf(event: MouseEvent): Touch {
    const place = this.view.locate(this.view.camera.toBoard(pointIn(this.element, event)));
    return { ...place, erases: this.pressed?.erases ?? false, varies: event.shiftKey };
  }

  private down(event: PointerEvent): void {
    if (event.button > RIGHT || this.pressed) return;
    const { easel } = this;
    this.element.setPointerCapture(event.pointerId);
    this.pressed = { id: event.pointerId, erases: event.button === RIGHT };
    const touch = this.touchOf(event);
    if (event.button === MIDDLE || this.wouldPan(touch)) this.pressed.pansFrom = pointIn(this.element, event);
    else if (event.altKey && easel.tool.paints) easel.paints.pick(easel.content, touch.cell);
    else easel.press(touch);
    this.showCursor();
  }

  private move(event: PointerEvent): void {
    const { pressed } = this;
    if (pressed && pressed.id !== event.pointerId) return;
    this.isOver = true;
    if (pressed?.pansFrom) {
      const [from, to] = [pressed.pansFrom, pointIn(this.element, event)];
      pressed.pansFrom = to;
      this.view.viewport.changeView((camera) => camera.panBy(to.x - from.x, to.y - from.y));
    } else if (pressed || !this.easel.stroke) {
      this.easel.move(this.touchOf(event));
    }
    this.showCursor();
  }

  private up(event: PointerEvent, finish: () => void): void {
    if (this.pressed?.id !== event.pointerId) return;
    this.pressed = undefined;
    finish();
    this.move(event);
  }

  private leave(): void {
    this.isOver = false;
    if (!this.easel.stroke) this.easel.move(null);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    this.view.viewport.changeView((camera) => camera.zoomBy(zoomOf(event), pointIn(this.element, event)));
    if (!this.easel.stroke) this.easel.move(this.touchOf(event));
  }
}
