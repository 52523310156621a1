// What a new episode, and each new thing in one, starts as.
import type { ThingList } from '../../editing/authoring';
import { UNTITLED } from '../../editing/checklist';
import type { LabyrinthEpisode, Layout, Pair, Room } from '../../generated/labyrinth';
import { readPlan, ROOM_SIZE, turnedPlan, writePlan } from '../rooms/plan';

/** A gear, and no more doors than a valid room needs. */
const BARE_PLAN = [
  '+ +-+ + +-+',
  '|. . . . .|',
  '+ + + + + +',
  '|. G . . .|',
  '+ + + + + +',
  ' . . . . . ',
  '+ + + + + +',
  '|. . . . .|',
  '+ + + + + +',
  '|. . . . .|',
  '+-+ + +-+ +',
];

export function bareRoom(quarters = 0): Room {
  return { plan: writePlan(turnedPlan(readPlan({ plan: BARE_PLAN }), quarters)).plan };
}

function freeNumber(pairs: readonly Pair[]): Pick<Pair, 'number'> {
  let number = 1;
  while (pairs.some((pair) => pair.number === number)) number++;
  return { number };
}

function barePair(pairs: readonly Pair[]): Omit<Pair, 'id' | 'name'> {
  return { ...freeNumber(pairs), clockwise: bareRoom(), counterClockwise: bareRoom(1) };
}

/** Two rooms wide, with a capacity for each row and a starting line at either end. */
export function corridor(...capacities: number[]): Pick<Layout, 'places' | 'lines'> {
  return {
    places: capacities.flatMap((capacity, row) =>
      [0, ROOM_SIZE].map((x) => ({ x, y: row * ROOM_SIZE, capacity })),
    ),
    lines: [capacities.length * ROOM_SIZE, -1].map((y) => ({ x: 0, y, runs: 'east', length: 2 * ROOM_SIZE })),
  };
}

export const LISTS: readonly ThingList<LabyrinthEpisode>[] = [
  {
    key: 'pairs',
    noun: 'pair',
    create: ({ pairs }) => barePair(pairs),
    distinguish: ({ pairs }) => freeNumber(pairs),
  },
  {
    key: 'layouts',
    noun: 'layout',
    // It can be played at once if the episode's first can.
    create: ({ layouts: [first] }) =>
      first
        ? {
            places: first.places.map((each) => ({ ...each })),
            lines: first.lines.map((each) => ({ ...each })),
          }
        : corridor(2, 3, 3, 2),
  },
  {
    key: 'characters',
    noun: 'character',
    sharesIdsWith: 'objects',
    create: () => ({ speed: 4, strength: 2 }),
  },
  { key: 'objects', noun: 'object', sharesIdsWith: 'characters', create: () => ({}) },
  { key: 'boxes', noun: 'box', create: () => ({}) },
  { key: 'scenarios', noun: 'scenario', create: ({ layouts }) => ({ layout: layouts[0]?.id ?? '' }) },
];

export function blankEpisode(): LabyrinthEpisode {
  return {
    format: 1,
    ruleset: 'labyrinth',
    ...UNTITLED,
    pairs: [{ id: 'new-pair', name: 'New pair', ...barePair([]) }],
    layouts: [{ id: 'two-players', name: 'Two players', ...corridor(2, 3, 3, 2) }],
    characters: [],
    objects: [],
  };
}
