import type { Point, Size } from '../scene';
import { box, drawAt, fill, stroke, type Context } from './brush';
import './lettering.css';

export const IVORY = '#fff6df';
export const SOOT = '#1a120c';

export function boldFont(size: number): string {
  return `700 ${size}px 'Alegreya Sans Lining', 'Alegreya Sans', sans-serif`;
}

/** Centres the ink itself, not the line that it sits on. */
export function fillCentred(context: Context, text: string, { x, y }: Point, outline = 0): void {
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  const { actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent } = context.measureText(text);
  const baseline = y + (ascent - descent) / 2;
  if (outline > 0) {
    context.lineJoin = 'round';
    context.lineWidth = outline;
    context.strokeText(text, x, baseline);
  }
  context.fillText(text, x, baseline);
}

export interface Tag {
  text: string;
  colour: string;
  edge: string;
  /** Enlarges a tag that would be too small to read. */
  magnification: number;
}

function plateWidth(context: Context, text: string): number {
  context.font = boldFont(29);
  return Math.max(36, context.measureText(text).width + 18);
}

export function sizeOfTag(context: Context, { text, magnification }: Tag): Size {
  return { width: plateWidth(context, text) * magnification, height: 36 * magnification };
}

/** A few characters on a rounded plate. */
export function drawTag(context: Context, centre: Point, { text, colour, edge, magnification }: Tag): void {
  drawAt(context, centre, () => {
    context.scale(magnification, magnification);
    const width = plateWidth(context, text);
    const plate = box(-width / 2, -18, width, 36, 18);
    fill(context, box(-width / 2 - 1, -16, width + 3, 39, 19), '#00000055');
    fill(context, plate, colour);
    stroke(context, plate, edge, 2.5);
    context.fillStyle = IVORY;
    fillCentred(context, text, { x: 0, y: 0 });
  });
}
