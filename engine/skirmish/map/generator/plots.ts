// A dungeon is laid out on a lattice of plots. Each holds a room, or a single square where hallways meet.
import { sum } from '../../../core/numbers';
import type { Random } from '../../../core/random';
import type { Recipe } from './recipe';

/** Across, then down. */
export type Pair = readonly [number, number];

export interface Plot {
  /** In the lattice. */
  readonly place: Pair;
  readonly isRoom: boolean;
  /** Its top left square, and its size in squares. */
  readonly corner: Pair;
  readonly size: Pair;
}

/** `to` is the next plot along the axis: 0 is across, and 1 is down. */
export interface Link {
  readonly from: Plot;
  readonly to: Plot;
  readonly axis: 0 | 1;
}

export interface Plan {
  readonly plots: readonly Plot[];
  readonly links: readonly Link[];
  /** The room in the middle, which is large enough for a Stronghold. */
  readonly hub: Plot;
  /** In squares, with the outer wall. */
  readonly size: Pair;
}

const LEAST_HUB: Pair = [4, 3];
const LEAST_ROOM: Pair = [3, 2];
const HUB_WEIGHT = 1.6;
/** Of the links that are not needed to join the dungeon up, so many in a hundred are dug. */
const LOOPS = 70;

const between = (random: Random, least: number, most: number): number =>
  least + ((most - least) * random.below(1000)) / 1000;

function latticeFor({ rooms, deployment }: Recipe): Pair {
  if (deployment === 'center') return rooms <= 9 ? [3, Math.min(3, rooms - 2)] : [5, 3];
  const lanes = rooms <= (deployment === 'long-ways' ? 10 : 6) ? 2 : 3;
  return [Math.max(3, Math.ceil(rooms / lanes)), lanes];
}

/** The hub comes first, and then a room at each end, so that the dungeon surrounds it. */
function roomPlaces(places: readonly Pair[], [columns, rows]: Pair, rooms: number, random: Random): Pair[] {
  const lot = random.shuffled(places);
  const isMiddle = ([column, row]: Pair): boolean =>
    Math.abs(2 * column - columns + 1) <= 1 && Math.abs(2 * row - rows + 1) <= 1;
  const ends = [0, columns - 1].map((end) => lot.find(([column]) => column === end)!);
  return [...new Set([lot.find(isMiddle)!, ...ends, ...lot])].slice(0, rooms);
}

function roomSizes(rooms: number, squares: number, random: Random): Pair[] {
  const weights = Array.from({ length: rooms }, (_, nth) =>
    nth === 0 ? HUB_WEIGHT : between(random, 0.6, 1.3),
  );
  const total = sum(weights);
  return weights.map((weight, nth) => {
    const [area, least] = [(squares * weight) / total, nth === 0 ? LEAST_HUB : LEAST_ROOM];
    const width = Math.max(least[0], Math.round(Math.sqrt(area * between(random, 0.8, 1.8))));
    return [width, Math.max(least[1], Math.round(area / width))];
  });
}

/** Where each line of plots begins along an axis, and then the length of the whole. */
function bandStarts(breadths: readonly number[], widestWall: number, random: Random): number[] {
  const starts = [1];
  breadths.forEach((breadth, nth) => {
    const wall = nth === breadths.length - 1 ? 1 : 1 + random.below(widestWall);
    starts.push(starts[nth] + breadth + wall);
  });
  return starts;
}

/** Enough links to join every plot, and some more, so that there is a choice of ways. */
function linksAmong(plots: readonly Plot[], random: Random): Link[] {
  const possible = plots.flatMap((from) =>
    ([0, 1] as const).flatMap((axis) => {
      const to = plots.find(
        ({ place }) => place[axis] === from.place[axis] + 1 && place[1 - axis] === from.place[1 - axis],
      );
      return to ? { from, to, axis } : [];
    }),
  );
  const groups = new Map(plots.map((plot) => [plot, plot]));
  return random.shuffled(possible).filter(({ from, to }) => {
    const [kept, merged] = [groups.get(from)!, groups.get(to)!];
    for (const [plot, group] of groups) if (group === merged) groups.set(plot, kept);
    return kept !== merged || random.below(100) < LOOPS;
  });
}

function withoutDeadEnds(links: readonly Link[]): readonly Link[] {
  const isDeadEnd = (plot: Plot): boolean =>
    !plot.isRoom && links.filter(({ from, to }) => from === plot || to === plot).length < 2;
  const kept = links.filter(({ from, to }) => !isDeadEnd(from) && !isDeadEnd(to));
  return kept.length === links.length ? links : withoutDeadEnds(kept);
}

/** `squares` are for the rooms alone. */
export function drawPlan(recipe: Recipe, squares: number, random: Random): Plan {
  const lattice = latticeFor(recipe);
  const places = Array.from({ length: lattice[0] * lattice[1] }, (_, nth): Pair => [
    nth % lattice[0],
    Math.floor(nth / lattice[0]),
  ]);
  const rooms = roomPlaces(places, lattice, recipe.rooms, random);
  const sizes = roomSizes(rooms.length, squares, random);
  const sizeAt = (place: Pair): Pair => sizes[rooms.indexOf(place)] ?? [1, 1];

  const breadths = lattice.map((bands, axis) =>
    Array.from({ length: bands }, (_, band) =>
      Math.max(...places.filter((place) => place[axis] === band).map((place) => sizeAt(place)[axis])),
    ),
  );
  const starts = breadths.map((each, axis) => bandStarts(each, axis === 0 ? 4 : 2, random));
  // Every plot takes in the middle line of its band, so a straight hallway can join any two neighbours.
  const cornerAt = (place: Pair, axis: number): number => {
    const [breadth, size] = [breadths[axis][place[axis]], sizeAt(place)[axis]];
    const middle = breadth >> 1;
    const [least, most] = [Math.max(0, middle - size + 1), Math.min(middle, breadth - size)];
    return starts[axis][place[axis]] + least + random.below(most - least + 1);
  };
  const plots = places.map((place): Plot => ({
    place,
    isRoom: rooms.includes(place),
    corner: [cornerAt(place, 0), cornerAt(place, 1)],
    size: sizeAt(place),
  }));
  const links = withoutDeadEnds(linksAmong(plots, random));
  return {
    plots: plots.filter((plot) => links.some(({ from, to }) => from === plot || to === plot)),
    links,
    hub: plots[places.indexOf(rooms[0])],
    size: [starts[0].at(-1)!, starts[1].at(-1)!],
  };
}
