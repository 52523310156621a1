// Which parts of a chart an edit has changed.
import { rowOf } from '../../../../engine/core/grid';
import { boundsAround, distanceBetween, grown } from '../../../board/geometry';
import { centreOf } from '../../../board/layout';
import { CELL_SIZE, type Bounds, type Point } from '../../../board/scene';
import { LABEL_SWAY } from './ground';
import { LONGEST_TRAIL } from './links';
import { isSameGrid, type Label, type Plan } from './plan';

/** How far from its centre a cell shapes the shore and the scenery, with the width of what stands there. */
const CELL_REACH = 230;
/** How far beyond a spot its scenery, and the outlines that are traced through it, may show. */
const SPILL = 130;

/** Undefined if the whole chart has changed. */
export function changesBetween(before: Plan, after: Plan): Bounds[] | undefined {
  const isSameSheet =
    isSameGrid(before.roads.grid, after.roads.grid) &&
    before.seed === after.seed &&
    before.theme === after.theme &&
    before.name === after.name &&
    distanceBetween(before.bearings, after.bearings) === 0;
  if (!isSameSheet) return undefined;
  const compasses =
    distanceBetween(before.compass, after.compass) === 0 ? [] : [before.compass, after.compass];
  return [
    ...cellChanges(before, after),
    ...unshared(before.labels, after.labels).map(reachOfLabel),
    ...unshared([...before.links.entries()], [...after.links.entries()]).flatMap(([, link]) =>
      reachOfLink(after, link),
    ),
    ...compasses.map((compass) => grown(boundsAround([compass]), compass.radius + SPILL)),
  ];
}

/** One area for each row, so that a fill does not make thousands. */
function cellChanges(before: Plan, { roads }: Plan): Bounds[] {
  const rows: Point[][] = [];
  for (const cell of roads.cellsUnlike(before.roads))
    (rows[rowOf(roads.grid, cell)] ??= []).push(centreOf(roads.grid, cell));
  return Object.values(rows).map((centres) => grown(boundsAround(centres), CELL_REACH));
}

/** The entries of either list that the other lacks. */
function unshared<Entry>(a: Entry[], b: Entry[]): Entry[] {
  const [inA, inB] = [a, b].map((list) => new Set(list.map((entry) => JSON.stringify(entry))));
  return [...inA, ...inB]
    .filter((text) => inA.has(text) !== inB.has(text))
    .map((text) => JSON.parse(text) as Entry);
}

function reachOfLabel({ box }: Label): Bounds {
  return grown(box, box.width / 2 + LABEL_SWAY + SPILL);
}

function reachOfLink({ roads }: Plan, link: number[]): Bounds[] {
  const [from, to] = link.map((cell) => centreOf(roads.grid, cell));
  const length = distanceBetween(from, to);
  if (length <= LONGEST_TRAIL) return [grown(boundsAround([from, to]), length / 5 + CELL_SIZE)];
  return [from, to].map((end) => grown(boundsAround([end]), CELL_SIZE));
}
