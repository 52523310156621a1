// What the objectives, the set-up and abilities put on a map.
import { cellNamed, NO_CELL } from '../../../../engine/core/grid';
import type { Gate } from '../../../../engine/skirmish/state';
import { SEATS } from '../../../../engine/skirmish/table';
import { box, faded, mix, oval, polyline, stroke } from '../../../board/art/brush';
import { IVORY } from '../../../board/art/lettering';
import { CENTRE, DARK, paintSign, type Pen } from '../../../board/art/pen';
import { letterPlace } from '../../../board/art/place-names';
import { polar } from '../../../board/geometry';
import { fillEmblem } from '../../../ui/emblems';
import { LIVERIES, type Livery, MARKER_EMBLEMS, OBJECTIVE_COLOUR } from '../looks';
import { hangingOf } from './doors';
import { wholeSquare } from './floors';
import type { Token } from './scenery';
import { middleOfSquare, type Patch, SIDES, type Site, type Square } from './site';

/** Paints each square of a region, and then its east side wherever the region ends, turned to that side. */
function paintRegion(
  { pen, site, squares }: Patch,
  cells: readonly number[],
  inside: () => void,
  border: () => void,
): void {
  const region = new Set(cells);
  const shown = squares.filter(({ cell }) => region.has(cell));
  for (const square of shown) pen.at(middleOfSquare(square), 0, inside);
  for (const square of shown)
    SIDES.forEach(
      (_, side) => region.has(site.beside(square, side).cell) || pen.at(middleOfSquare(square), side, border),
    );
}

const BATTLEMENTS = 'M48-48V48H32V37H40V27H32V7H40V-7H32V-27H40V-37H32V-48z';

/** A zone has a dashed border and its side's sign in each square. A Stronghold has battlements. */
export function paintRegions(patch: Patch): void {
  const { pen, site } = patch;
  const { zones = [], strongholds = [] } = site.scenery;
  for (const { cells, livery } of zones) {
    const { colour, bright } = LIVERIES[livery];
    const ink = pen.isSparing ? colour : bright;
    paintRegion(
      patch,
      cells,
      () => {
        pen.wash(wholeSquare(), faded(livery === 'neutral' ? '#2c8f8a' : colour, 0.36));
        paintSign(pen, { x: 31, y: 31 }, 8, livery, ink);
      },
      () => {
        const side = new Path2D('M44-44V44');
        pen.shade(side, mix(colour, DARK, 0.4), 9);
        stroke(pen.context, side, ink, 4.5, [13, 12]);
      },
    );
  }
  for (const cells of strongholds)
    paintRegion(
      patch,
      cells,
      () => pen.wash(wholeSquare(), faded(OBJECTIVE_COLOUR, 0.13)),
      () => pen.solid(new Path2D(BATTLEMENTS), OBJECTIVE_COLOUR, 1, '#5a3c08'),
    );
}

/** The side of a gate on which the floor lies. */
function inwardOf(site: Site, square: Square): number {
  const side = hangingOf(site, square).quarters === 0 ? 1 : 0;
  return site.isWall(site.beside(square, side)) ? side + 2 : side;
}

/** An entry point has an arrow inwards in its side's colours, and an exit a golden one outwards. */
function paintGate(pen: Pen, site: Site, { cell, kind, side }: Gate): void {
  const square = site.squareOf(cell);
  const livery = SEATS[side];
  const isEntry = kind === 'entry';
  const { colour, bright } = LIVERIES[livery];
  pen.at(middleOfSquare(square), inwardOf(site, square) + (isEntry ? 0 : 2), () => {
    stroke(pen.context, box(-46, -46, 92, 92, 8), isEntry ? bright : OBJECTIVE_COLOUR, 6);
    pen.bold(
      new Path2D('M-26-13H4V-24L32 0L4 24V13H-26z'),
      isEntry ? colour : OBJECTIVE_COLOUR,
      2.4,
      isEntry ? IVORY : DARK,
    );
  });
  if (isEntry) paintSign(pen, middleOfSquare(square), 9, livery, IVORY);
}

const FINDS = {
  hidden: { face: '#4a2f1a', rim: OBJECTIVE_COLOUR, ink: '#f3dfa8' },
  junk: { face: '#5d574f', rim: '#948b7e', ink: '#c9c1b4' },
  treasure: { face: OBJECTIVE_COLOUR, rim: '#fff6df', ink: '#4a2a08' },
};

function paintEmblem(pen: Pen, emblem: string, size: number, colour: string): void {
  pen.context.fillStyle = pen.isSparing ? DARK : colour;
  fillEmblem(pen.context, emblem, 0, 0, size);
}

function paintAbyss(pen: Pen): void {
  pen.glow(CENTRE, 38, 66, '#7a2fd0', 0.85);
  pen.solid(oval(0, 0, 45), '#0c0514', 1.5, '#b57cff');
  for (let arm = 0; arm < 6; arm++)
    pen.line(
      polyline(Array.from({ length: 12 }, (_, step) => polar(arm / 6 + step / 30, 43 - step * 3.3))),
      '#a468f0',
      2.6,
    );
}

function paintMeteor(pen: Pen): void {
  pen.glow(CENTRE, 20, 62, '#ff5a1e', 0.8);
  pen.solid(oval(0, 0, 34), '#5a1608', 1.5);
  pen.line(oval(0, 0, 44), '#ffd9a0', 5, [18, 16.5]);
  paintEmblem(pen, MARKER_EMBLEMS.meteor, 52, '#ffd9a0');
}

/** About (0, 0). The finds are square, so that their corners show from under a piece. */
export function paintToken(pen: Pen, token: Token, livery?: Livery): void {
  if (token === 'abyss') paintAbyss(pen);
  else if (token === 'meteor') paintMeteor(pen);
  else {
    const { face, rim, ink } = FINDS[token];
    const reach = token === 'junk' ? 27 : 37;
    pen.glow(
      CENTRE,
      reach,
      token === 'treasure' ? 84 : reach + 20,
      token === 'treasure' ? OBJECTIVE_COLOUR : DARK,
      0.8,
    );
    pen.solid(box(-reach, -reach, 2 * reach, 2 * reach, 9), rim, 1.8);
    pen.solid(box(4 - reach, 4 - reach, 2 * reach - 8, 2 * reach - 8, 6), face);
    paintEmblem(pen, MARKER_EMBLEMS[token], reach * 1.45, ink);
  }
  if (!livery) return;
  pen.bold(oval(34, 34, 12), LIVERIES[livery].colour, 1.5, IVORY);
  paintSign(pen, { x: 34, y: 34 }, 8, livery, IVORY);
}

export function paintMarks({ pen, site, squares }: Patch): void {
  const { gates = [], tokens = [] } = site.scenery;
  const near = new Set(squares.map(({ cell }) => cell));
  for (const gate of gates) if (near.has(gate.cell)) paintGate(pen, site, gate);
  for (const { cell, token, livery } of tokens)
    if (near.has(cell)) pen.at(middleOfSquare(site.squareOf(cell)), 0, () => paintToken(pen, token, livery));
}

export function paintLabels({ pen, site }: Patch): void {
  const { context } = pen;
  const { grid, content } = site.scenery.board;
  for (const { at, text } of content.labels ?? []) {
    const cell = cellNamed(grid, at);
    if (cell === NO_CELL) continue;
    pen.at(middleOfSquare(site.squareOf(cell)), 0, () => {
      if (pen.isSparing) letterPlace(context, text, DARK, '#ffffff');
      else letterPlace(context, text);
    });
  }
}
