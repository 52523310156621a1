// A part of a map, taken up to be put down elsewhere.
import { cellName, cellNamed, type Grid, NO_CELL } from '../../../core/grid';
import type { Motion } from '../../../editing/grid/motions';
import { cellOf, type Spot, spotOf } from '../../../editing/grid/spots';
import type { MapContent } from '../../../generated/expedition';
import { isTile, NOTHING } from '../../map/board';
import { canStand, draftGrid, type Features, featuresOf, type Pair, symbolAt, withFeatures } from './draft';
import { joined } from './features';
import { erased, overwritten } from './painting';

interface Placed<Content> {
  spot: Spot;
  content: Content;
}

/** An end that is a name stays where it is on the map. */
type End = Spot | string;

export interface Clip {
  /** Without the empty cells, so that what is put down rubs out nothing around itself. */
  symbols: Placed<string>[];
  tokens: Placed<Features['tokens'][number]>[];
  labels: Placed<Features['labels'][number]>[];
  walls: Spot[][];
  links: End[][];
}

/** Also holds the links that lead out of the cells. */
function clipOf(map: MapContent, cells: readonly number[]): Clip {
  const grid = draftGrid(map);
  const chosen = new Set(cells);
  const isChosen = (name: string): boolean => chosen.has(cellNamed(grid, name));
  const spotNamed = (name: string): Spot => spotOf(grid, cellNamed(grid, name));
  const placed = <Content extends { at: string }>(list: Content[]): Placed<Content>[] =>
    list.filter(({ at }) => isChosen(at)).map((content) => ({ spot: spotNamed(content.at), content }));
  const bearsWall = (name: string): boolean =>
    isChosen(name) && symbolAt(map, grid, cellNamed(grid, name)) !== NOTHING;
  const { walls, links, tokens, labels } = featuresOf(map);
  return {
    symbols: cells
      .map((cell) => ({ spot: spotOf(grid, cell), content: symbolAt(map, grid, cell) }))
      .filter(({ content }) => content !== NOTHING),
    tokens: placed(tokens),
    labels: placed(labels),
    walls: walls
      .filter((wall) => canStand(grid, wall) && (wall.some(bearsWall) || wall.every(isChosen)))
      .map((wall) => wall.map(spotNamed)),
    links: links
      .filter((link) => link.some(isChosen))
      .map((link) => link.map((end) => (isChosen(end) ? spotNamed(end) : end))),
  };
}

/** A link is copied only with both of its ends. */
export function copied(map: MapContent, cells: readonly number[]): Clip {
  const clip = clipOf(map, cells);
  return { ...clip, links: clip.links.filter((link) => link.every((end) => typeof end !== 'string')) };
}

/** Takes cells off the map. A link that leads out of them will stretch to wherever they are put down. */
export function lifted(map: MapContent, cells: readonly number[]): { clip: Clip; rest: MapContent } {
  const grid = draftGrid(map);
  const chosen = new Set(cells);
  const isLeft = (name: string): boolean => !chosen.has(cellNamed(grid, name));
  const isBare = (name: string): boolean => symbolAt(map, grid, cellNamed(grid, name)) === NOTHING;
  const walls = featuresOf(map).walls.filter(
    (wall) => wall.some(isLeft) && wall.every((side) => isLeft(side) || isBare(side)),
  );
  return { clip: clipOf(map, cells), rest: withFeatures(erased(map, cells), { walls }) };
}

export function moved(clip: Clip, motion: Motion): Clip {
  const carry = <Content>(list: Placed<Content>[]): Placed<Content>[] =>
    list.map(({ spot, content }) => ({ spot: motion(spot), content }));
  return {
    symbols: carry(clip.symbols),
    tokens: carry(clip.tokens),
    labels: carry(clip.labels),
    walls: clip.walls.map((wall) => wall.map(motion)),
    links: clip.links.map((link) => link.map((end) => (typeof end === 'string' ? end : motion(end)))),
  };
}

/** How many of its cells and labels would fall beyond a grid. */
export function overhang({ symbols, labels }: Clip, grid: Grid): number {
  return [...symbols, ...labels].filter(({ spot }) => cellOf(grid, spot) === NO_CELL).length;
}

/** Leaves out whatever falls beyond the edge. */
export function dropped(map: MapContent, clip: Clip): MapContent {
  const grid = draftGrid(map);
  const fits = ({ spot }: Placed<unknown>): boolean => cellOf(grid, spot) !== NO_CELL;
  const nameOf = (end: End): string =>
    typeof end === 'string' ? end : cellOf(grid, end) === NO_CELL ? '' : cellName(grid, cellOf(grid, end));
  const named = <Content>(list: Placed<Content>[]): (Content & { at: string })[] =>
    list.filter(fits).map(({ spot, content }) => ({ ...content, at: nameOf(spot) }));
  const pairs = (list: End[][]): Pair[] => list.map((pair) => pair.map(nameOf) as Pair);

  const under = overwritten(
    map,
    new Map(clip.symbols.filter(fits).map(({ spot, content }) => [cellOf(grid, spot), content])),
  );
  const canLink = (link: Pair): boolean =>
    link[0] !== link[1] && link.every((end) => isTile(symbolAt(under, grid, cellNamed(grid, end))));
  const { walls, links, tokens, labels } = featuresOf(under);
  const newLabels = named(clip.labels);
  return withFeatures(under, {
    walls: joined(
      walls,
      pairs(clip.walls).filter((wall) => canStand(grid, wall)),
    ),
    links: joined(links, pairs(clip.links).filter(canLink)),
    tokens: [...tokens, ...named(clip.tokens)],
    labels: [...labels.filter((old) => !newLabels.some(({ at }) => at === old.at)), ...newLabels],
  });
}
