// Paints in full colour, or as line art on white for the ink saver.
import { type Context, fill, halo, mix, oval, polygon, stroke } from './brush';
import { boldFont, fillCentred } from './lettering';
import { LIVERIES, type Livery } from './liveries';
import { type Chance, jitter } from './noise';
import { FULL_TURN, polar } from '../geometry';
import { CELL_SIZE, type Point } from '../scene';

/** `printed` is full colour with paler floors, since a printer darkens them. */
export type Ink = 'full' | 'printed' | 'low';

export const HALF = CELL_SIZE / 2;
export const CENTRE: Point = { x: 0, y: 0 };
export const DARK = '#140e0b';
export const BRASS = { bright: '#ffe9a8', plain: '#dcab4a', dull: '#8a5f1e' };
const LINE_ART = '#2b2016';

export class Pen {
  readonly isSparing: boolean;

  constructor(
    readonly context: Context,
    readonly ink: Ink = 'full',
  ) {
    this.isSparing = ink === 'low';
  }

  /** Runs a drawing about a point, turned by so many quarters, and leaves the context as it was. */
  at({ x, y }: Point, quarters: number, draw: () => void): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate((quarters * FULL_TURN) / 4);
    context.lineJoin = context.lineCap = 'round';
    draw();
    context.restore();
  }

  within(path: Path2D, draw: () => void): void {
    this.context.save();
    this.context.clip(path);
    draw();
    this.context.restore();
  }

  /** A thing. Its edge lies under its fill, so overlapping parts of one path get a single outline. */
  solid(path: Path2D, colour: string, edge = 0, edgeColour = DARK): void {
    if (this.isSparing) stroke(this.context, path, LINE_ART, 2.6);
    else if (edge > 0) stroke(this.context, path, edgeColour, 2 * edge);
    fill(this.context, path, this.isSparing ? mix(colour, '#ffffff', 0.86) : colour);
  }

  /** A thing that keeps its colour in line art, because the rules depend on it. */
  bold(path: Path2D, colour: string, edge = 0, edgeColour = DARK): void {
    if (edge > 0) stroke(this.context, path, edgeColour, 2 * edge);
    fill(this.context, path, colour);
  }

  line(path: Path2D, colour: string, width: number, dashes?: number[]): void {
    if (this.isSparing) stroke(this.context, path, LINE_ART, Math.min(width, 1.5), dashes);
    else stroke(this.context, path, colour, width, dashes);
  }

  // Light and shade, which line art does without.

  wash(path: Path2D, colour: string): void {
    if (!this.isSparing) fill(this.context, path, colour);
  }

  shade(path: Path2D, colour: string, width: number): void {
    if (!this.isSparing) stroke(this.context, path, colour, width);
  }

  glow(centre: Point, inner: number, outer: number, colour: string, opacity: number): void {
    if (!this.isSparing) halo(this.context, centre, inner, outer, colour, opacity);
  }

  /** It stays upright however the context is turned. */
  write(text: string, centre: Point, size: number, colour: string): void {
    const { context } = this;
    const { a, b } = context.getTransform();
    this.at(centre, (-4 * Math.atan2(b, a)) / FULL_TURN, () => {
      context.font = boldFont(size);
      context.fillStyle = this.isSparing ? LINE_ART : colour;
      fillCentred(context, text, CENTRE);
    });
  }
}

/** Settles once a pen can write. */
export async function loadPenFont(): Promise<void> {
  await Promise.allSettled([document.fonts.load(boldFont(10))]);
}

/** The corners of an uneven ring. */
export function lump(chance: Chance, { x, y }: Point, radius: number, corners = 7): Point[] {
  const start = chance();
  return Array.from({ length: corners }, (_, corner) => {
    const reach = polar(
      start + (corner + jitter(chance, 0.25)) / corners,
      radius * (1 + jitter(chance, 0.16)),
    );
    return { x: x + reach.x, y: y + reach.y };
  });
}

/** A faceted stone, seen from above. */
export function paintStone(pen: Pen, chance: Chance, centre: Point, radius: number, colour: string): void {
  pen.solid(polygon(lump(chance, centre, radius, 6)), mix(colour, DARK, 0.28), Math.min(2, radius / 4));
  pen.wash(polygon(lump(chance, centre, radius * 0.62, 5)), colour);
}

/** The corners of an even polygon about (0, 0). */
export function regular(corners: number, radius: number, turn = 0): Point[] {
  return Array.from({ length: corners }, (_, corner) => polar(turn + corner / corners, radius));
}

export function paintSign(pen: Pen, centre: Point, radius: number, livery: Livery, colour: string): void {
  pen.at(centre, 0, () => {
    pen.context.scale(radius / 10, radius / 10);
    pen.bold(new Path2D(LIVERIES[livery].outline), colour);
  });
}

/** Seen from above, with the light that it throws. */
export function paintTorch(pen: Pen): void {
  pen.context.globalCompositeOperation = 'color-dodge';
  pen.glow(CENTRE, 10, 150, '#8f5f30', 0.65);
  pen.context.globalCompositeOperation = 'source-over';
  pen.solid(oval(0, 0, 10.5), '#5a2a10', 2.6);
  pen.glow(CENTRE, 4, 24, '#ff9a2e', 0.9);
  pen.wash(polygon(Array.from({ length: 12 }, (_, tip) => polar(tip / 12, tip % 2 ? 4.5 : 9))), '#ffd35c');
  pen.wash(oval(0, 0, 3.6), '#fffbe6');
}
