import { clamp } from '../../engine/core/numbers';
import { between, distanceBetween } from './geometry';
import type { Point } from './scene';

/** How far, in CSS pixels, a click may wander before it is a drag. */
const CLICK_TOLERANCE = 5;

/** What pointers mean. All points are in CSS pixels from the element's corner, whatever the device's scale. */
export interface GestureHandler {
  hover(point: Point | null): void;
  click(point: Point): void;
  pan(x: number, y: number): void;
  zoom(factor: number, pivot: Point): void;
  /** The piece that a drag from here would move. Without one, the drag pans. */
  grab(point: Point): string | undefined;
  carry(piece: string, point: Point): void;
  /** The point is null when the drag was broken off. */
  drop(piece: string, point: Point | null): void;
}

interface Press {
  start: Point;
  dragging: boolean;
  piece?: string;
}

/** Where a pointer is, from an element's top left corner. */
export function pointIn(element: HTMLElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** A pinch on a touchpad arrives as small turns of the wheel with Ctrl held. */
export function zoomOf({ deltaY, ctrlKey }: WheelEvent): number {
  return Math.exp(-clamp(deltaY * (ctrlKey ? 0.01 : 0.0015), -0.4, 0.4));
}

/** Turns raw pointer and wheel events into gestures, until the signal aborts. */
export class Gestures {
  /** Where each pressed pointer last counted as being. */
  private readonly pointers = new Map<number, Point>();
  private press?: Press;

  constructor(
    private readonly element: HTMLElement,
    private readonly handler: GestureHandler,
    signal: AbortSignal,
  ) {
    element.addEventListener('pointerdown', (event) => this.down(event), { signal });
    element.addEventListener('pointermove', (event) => this.move(event), { signal });
    element.addEventListener('pointerup', (event) => this.up(event, pointIn(this.element, event)), {
      signal,
    });
    element.addEventListener('pointercancel', (event) => this.up(event, null), { signal });
    element.addEventListener('pointerleave', () => handler.hover(null), { signal });
    element.addEventListener('wheel', (event) => this.wheel(event), { signal, passive: false });
  }

  private down(event: PointerEvent): void {
    if (event.button > 1) return;
    const start = pointIn(this.element, event);
    this.element.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, start);
    if (this.press?.dragging && this.press.piece !== undefined) this.handler.drop(this.press.piece, null);
    const primary = event.button === 0 && this.pointers.size === 1;
    this.press = { start, dragging: !primary, piece: primary ? this.handler.grab(start) : undefined };
  }

  private move(event: PointerEvent): void {
    const point = pointIn(this.element, event);
    const last = this.pointers.get(event.pointerId);
    if (!last || !this.press) return this.handler.hover(point);
    this.press.dragging ||= distanceBetween(point, this.press.start) > CLICK_TOLERANCE;
    if (!this.press.dragging) return;
    this.pointers.set(event.pointerId, point);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) this.pinch(other, last, point);
    else if (this.press.piece !== undefined) this.handler.carry(this.press.piece, point);
    else this.handler.pan(point.x - last.x, point.y - last.y);
  }

  private pinch(anchor: Point, from: Point, to: Point): void {
    const factor = Math.max(1, distanceBetween(anchor, to)) / Math.max(1, distanceBetween(anchor, from));
    this.handler.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    this.handler.zoom(factor, between(anchor, to, 0.5));
  }

  private up(event: PointerEvent, point: Point | null): void {
    if (!this.pointers.delete(event.pointerId) || this.pointers.size > 0 || !this.press) return;
    const { dragging, piece } = this.press;
    this.press = undefined;
    if (dragging && piece !== undefined) this.handler.drop(piece, point);
    else if (!dragging && point) this.handler.click(point);
    else this.handler.hover(point);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const point = pointIn(this.element, event);
    this.handler.zoom(zoomOf(event), point);
    if (this.press?.dragging && this.press.piece !== undefined) this.handler.carry(this.press.piece, point);
    else this.handler.hover(point);
  }
}
