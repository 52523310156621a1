// What the board shows of the choice at hand: lit cells, the route and the cursor.
import { areNeighbours, type Grid } from '../../../engine/core/grid';
import { bearing, between, bowBetween, distanceBetween, polar } from '../geometry';
import { centreOf, cornersOf } from '../layout';
import type { Highlight, Route } from '../scene';
import { drawAt, faded, fill, mix, oval, polygon, polyline, rounded, stroke, type Context } from './brush';
import { IVORY, SOOT, boldFont, drawTag, fillCentred } from './lettering';

type Light = Omit<Highlight, 'cell'>;

/** How far from its middle a highlight is drawn. */
export const reachOfLight = ({ slight }: Light): number => (slight ? 48 : 80);

const TONES: Record<Highlight['tone'], string> = {
  move: '#14a5e6',
  risk: '#ff9410',
  attack: '#f02f24',
  goal: '#ffd21f',
  choice: '#bd5cff',
};
const ADVICE = '#7fe0a8';
/** How far short of the last centre the route's line ends, to leave room for its head. */
const ARROW_LENGTH = 24;

function star(points: number, outer: number, inner: number): Path2D {
  return polygon(
    Array.from({ length: points * 2 }, (_, index) => polar(index / points / 2, index % 2 ? inner : outer)),
  );
}

function outlineOf(grid: Grid, tone: Highlight['tone']): Path2D {
  if (tone === 'goal') return star(12, 59, 47);
  if (tone === 'choice') return oval(0, 0, 46);
  if (tone === 'attack') return crosshair();
  return rounded(cornersOf(grid, 43), 0.26);
}

function crosshair(): Path2D {
  const path = oval(0, 0, 50);
  for (const turn of [0.125, 0.375, 0.625, 0.875]) polyline([polar(turn, 42), polar(turn, 66)], path);
  return path;
}

/** Like the faces of a die, in rows of up to three. */
function drawPips(context: Context, count: number): void {
  const across = count === 4 ? 2 : Math.min(3, count);
  const rows = Math.ceil(count / across);
  for (let pip = 0; pip < count; pip++) {
    const row = Math.floor(pip / across);
    const inRow = Math.min(across, count - row * across);
    const dot = oval(((pip % across) - (inRow - 1) / 2) * 16, (row - (rows - 1) / 2) * 16, 6);
    stroke(context, dot, SOOT, 4);
    fill(context, dot, '#bfe9ff');
  }
}

function drawSlightHighlight(context: Context, grid: Grid, highlight: Light): void {
  const { tone, faint, label, pips } = highlight;
  const colour = TONES[tone];
  const outline = tone === 'choice' ? oval(0, 0, 22) : rounded(cornersOf(grid, 33), 0.26);
  const dashes = tone === 'risk' ? [12, 8] : undefined;
  // Faint ones may cover the whole board, so a plain one is no more than its dots.
  if (!faint) fill(context, outline, faded(mix(colour, SOOT, 0.2), 0.55));
  if (!faint || dashes)
    stroke(context, outline, mix(colour, '#ffffff', faint ? 0.1 : 0.55), faint ? 3.5 : 5, dashes);
  if (pips) drawPips(context, pips);
  if (!label) return;
  context.font = boldFont(54);
  context.fillStyle = IVORY;
  context.strokeStyle = mix(colour, SOOT, 0.75);
  fillCentred(context, label, { x: 0, y: 0 }, 7);
}

export function drawHighlight(context: Context, grid: Grid, highlight: Highlight): void {
  drawAt(context, centreOf(grid, highlight.cell), () => drawLight(context, grid, highlight));
}

/** About (0, 0). */
export function drawLight(context: Context, grid: Grid, highlight: Light): void {
  const { tone, faint, slight } = highlight;
  if (slight) return drawSlightHighlight(context, grid, highlight);
  const colour = TONES[tone];
  const outline = outlineOf(grid, tone);
  const dashes = tone === 'risk' ? [13, 13] : undefined;
  context.lineJoin = context.lineCap = 'round';
  // A goal is a landmark already, and a tint would only hide it.
  if (tone !== 'goal') fill(context, outline, faded(colour, faint ? 0.2 : 0.42));
  if (faint) return stroke(context, outline, faded(mix(colour, SOOT, 0.3), 0.95), 4, dashes);
  stroke(context, outline, faded(colour, 0.2), 24);
  stroke(context, outline, faded(colour, 0.35), 15);
  stroke(context, outline, mix(colour, SOOT, 0.6), 9, dashes);
  stroke(context, outline, mix(colour, '#ffffff', tone === 'attack' ? 0.1 : 0.4), 5, dashes);
}

export function drawHighlightLabel(
  context: Context,
  grid: Grid,
  highlight: Highlight,
  magnification: number,
): void {
  if (!highlight.label || highlight.slight) return;
  const { x, y } = centreOf(grid, highlight.cell);
  const colour = TONES[highlight.tone];
  drawTag(
    context,
    { x: x + (highlight.label.length > 1 ? 12 : 27), y: y + 30 },
    {
      text: highlight.label,
      colour: mix(colour, highlight.faint ? '#4a4038' : SOOT, 0.66),
      edge: mix(colour, '#ffffff', 0.4),
      magnification: magnification * (highlight.faint ? 0.8 : 1),
    },
  );
}

export function drawRoute(context: Context, grid: Grid, { cells, onFoot }: Route): void {
  if (cells.length < 2) return;
  const centres = cells.map((cell) => centreOf(grid, cell));
  const line = polyline([centres[0]]);
  let heading = 0;
  for (let index = 1; index < cells.length; index++) {
    const [from, to] = [centres[index - 1], centres[index]];
    const leap = !onFoot && !areNeighbours(grid, cells[index - 1], cells[index]);
    const bow = bowBetween(from, to, leap ? 70 + distanceBetween(from, to) / 6 : 0);
    const end = index === cells.length - 1 ? between(to, bow, ARROW_LENGTH / distanceBetween(to, bow)) : to;
    line.quadraticCurveTo(bow.x, bow.y, end.x, end.y);
    heading = bearing(bow, to);
  }
  drawAt(context, { x: 0, y: 0 }, () => {
    context.lineJoin = context.lineCap = 'round';
    stroke(context, line, IVORY, 16);
    stroke(context, line, '#12456e', 9);
    for (const { x, y } of centres.slice(1, -1)) drawWaypoint(context, oval(x, y, 10));
    drawAt(context, centres[centres.length - 1], () => {
      context.rotate(heading);
      drawWaypoint(context, new Path2D('M10 0L-29 -20L-22 0L-29 20Z'));
    });
  });
}

function drawWaypoint(context: Context, shape: Path2D): void {
  stroke(context, shape, IVORY, 7);
  fill(context, shape, '#12456e');
}

export function drawRouteNotes(context: Context, grid: Grid, { notes }: Route, magnification: number): void {
  for (const { cell, text } of notes) {
    const { x, y } = centreOf(grid, cell);
    drawTag(context, { x, y: y - 42 }, { text, colour: '#2a1a10', edge: '#e9c273', magnification });
  }
}

/** A ring wide enough to go round a piece or a highlight, with a word on it. */
export function drawAdvice(context: Context, grid: Grid, cell: number, magnification: number): void {
  const { x, y } = centreOf(grid, cell);
  const ring = oval(x, y, 62);
  stroke(context, ring, SOOT, 15);
  stroke(context, ring, ADVICE, 9);
  drawTag(context, { x, y: y - 68 }, { text: 'Hint', colour: '#17452c', edge: ADVICE, magnification });
}

/** Brackets at the corners, which leave a highlight under them in plain view. */
export function drawCursor(context: Context, grid: Grid, cell: number): void {
  const corners = cornersOf(grid, 50);
  const brackets = new Path2D();
  corners.forEach((corner, index) => {
    const [before, after] = [corners.at(index - 1)!, corners[(index + 1) % corners.length]];
    polyline([between(corner, before, 0.22), corner, between(corner, after, 0.22)], brackets);
  });
  drawAt(context, centreOf(grid, cell), () => {
    context.lineJoin = context.lineCap = 'round';
    stroke(context, brackets, SOOT, 10);
    stroke(context, brackets, IVORY, 5);
  });
}
