// Decides once where everything on a chart goes. The painters only read the result.
import { cellNamed, type Grid, neighbourOf } from '../../../../engine/core/grid';
import { clamp } from '../../../../engine/core/numbers';
import type { MapContent } from '../../../../engine/generated/expedition';
import { seedOf } from '../../../board/art/noise';
import { grown } from '../../../board/geometry';
import { boundsOf, centreOf } from '../../../board/layout';
import { CELL_SIZE, type Bounds, type Point } from '../../../board/scene';
import { Roads } from './roads';
import { type ChartTheme, themeOf } from './themes';

export const LABEL_SIZE = 31;
export const COMPASS_RADIUS = 74;
/** Fonts load later than the plan is made, so it goes by an average letter. */
const LETTER_WIDTH = LABEL_SIZE * 0.42;
/** Screens are wide. A tall map gets scenery at its sides, up to this shape, at no cost in scale. */
const PLEASING_ASPECT = 1.3;
const COMPASS_INSET = COMPASS_RADIUS + 26;
const WIDEST_FLANK = 230;
const WATER_WORDS =
  /(mere|water|pool)s?\b|\b(lake|loch|tarn|pond|sea|bay|cove|sound|strait|lagoon|oasis|ford|shallows)s?\b/i;

export interface Label {
  lines: string[];
  box: Bounds;
  /** Whether it names water. The chart then puts water under it, and otherwise land. */
  wet: boolean;
}

export interface Plan {
  name: string;
  seed: number;
  theme: ChartTheme;
  roads: Roads;
  links: [number, number][];
  labels: Label[];
  /** The picture inside the border. */
  land: Bounds;
  paper: Bounds;
  /** The compass rose shrinks into a corner of the border when the land has no room for it. */
  compass: Point & { radius: number };
  /** Where the rhumb lines meet. */
  bearings: Point;
}

/** Given the plan from before an edit, it moves nothing that the edit did not touch. */
export function planChart(map: MapContent, earlier?: Plan): Plan {
  const roads = new Roads(map);
  const named = (name: string): number => cellNamed(roads.grid, name);
  const land = landAround(boundsOf(roads.grid));
  const labels = (map.labels ?? []).map(({ at, text }) => planLabel(roads, land, named(at), text));
  const kept = earlier && isSameGrid(earlier.roads.grid, roads.grid) ? earlier : undefined;
  const compass = kept ? keepCompass(roads, land, labels, kept.compass) : placeCompass(roads, land, labels);
  return {
    name: map.name,
    seed: seedOf(map.id),
    theme: themeOf(map),
    roads,
    links: (map.links ?? []).map(([a, b]) => [named(a), named(b)]),
    labels,
    land,
    paper: paperAround(land),
    compass,
    bearings: kept?.bearings ?? compass,
  };
}

/** With room for the names of the columns and rows, and above them for the map's. */
export function paperAround(land: Bounds): Bounds {
  const paper = grown(land, 50);
  return { ...paper, y: paper.y - 19, height: paper.height + 16 };
}

export function isSameGrid(a: Grid, b: Grid): boolean {
  return a.kind === b.kind && a.width === b.width && a.height === b.height;
}

/** Negative inside the box. */
export function distanceFromBox({ x, y, width, height }: Bounds, point: Point): number {
  return Math.max(x - point.x, point.x - x - width, y - point.y, point.y - y - height);
}

function landAround(cells: Bounds): Bounds {
  const flank = clamp((cells.height * PLEASING_ASPECT - cells.width) / 2, 16, WIDEST_FLANK);
  return { x: -flank, y: -18, width: cells.width + 2 * flank, height: cells.height + 28 };
}

function planLabel(roads: Roads, land: Bounds, cell: number, text: string): Label {
  const room = clamp(
    CELL_SIZE * (1 + 2 * Math.min(emptyRun(roads, cell, 0), emptyRun(roads, cell, 0.5))),
    130,
    400,
  );
  // A long text widens rather than growing into a tower.
  const lines = wrap(text, Math.max(room / LETTER_WIDTH, text.length / 3));
  const width = Math.min(land.width - 20, Math.max(...lines.map((line) => line.length)) * LETTER_WIDTH + 8);
  const height = lines.length * LABEL_SIZE;
  const { x, y } = centreOf(roads.grid, cell);
  const left = clamp(x - width / 2, land.x + 10, land.x + land.width - width - 10);
  return { lines, box: { x: left, y: y - height / 2, width, height }, wet: WATER_WORDS.test(text) };
}

/** How many of the next two cells are empty, at a share of a full turn from east. */
function emptyRun(roads: Roads, cell: number, turn: number): number {
  const direction = turn * roads.headings.length;
  const next = neighbourOf(roads.grid, cell, direction);
  if (roads.symbolOf(next) !== '#') return 0;
  return next >= 0 && roads.symbolOf(neighbourOf(roads.grid, next, direction)) === '#' ? 2 : 1;
}

function wrap(text: string, letters: number): string[] {
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < letters) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

function hasRoomForCompass(roads: Roads, labels: Label[], point: Point): boolean {
  return (
    roads.distanceFrom(point) > COMPASS_RADIUS &&
    roads.perilDistanceFrom(point) > COMPASS_RADIUS &&
    labels.every(({ box }) => distanceFromBox(box, point) > COMPASS_INSET)
  );
}

function cornerCompass(land: Bounds): Plan['compass'] {
  return { x: land.x + land.width + 6, y: land.y + land.height + 6, radius: 34 };
}

/** A compass that is painted over leaves the land, so as not to hop about ahead of the brush. */
function keepCompass(roads: Roads, land: Bounds, labels: Label[], compass: Plan['compass']): Plan['compass'] {
  const stays = compass.radius < COMPASS_RADIUS || hasRoomForCompass(roads, labels, compass);
  return stays ? compass : cornerCompass(land);
}

/** The free spot nearest to the bottom right corner. */
function placeCompass(roads: Roads, land: Bounds, labels: Label[]): Plan['compass'] {
  const corner = { x: land.x + land.width, y: land.y + land.height };
  const spots: Point[] = [];
  for (let up = COMPASS_INSET; up < Math.min(land.height - COMPASS_INSET, 1500); up += 25) {
    for (let back = COMPASS_INSET; back < Math.min(land.width - COMPASS_INSET, 2000); back += 25)
      spots.push({ x: back, y: up });
  }
  const spot = spots
    .sort((a, b) => a.x + a.y - b.x - b.y)
    .map(({ x, y }) => ({ x: corner.x - x, y: corner.y - y }))
    .find((point) => hasRoomForCompass(roads, labels, point));
  return spot ? { ...spot, radius: COMPASS_RADIUS } : cornerCompass(land);
}
