// Episodes that nobody would write: small labyrinths of random rooms, and cards with any traits that pass the checks.
import { times } from '../../core/lists';
import { errorsIn } from '../../core/problems';
import type { Random } from '../../core/random';
import type {
  Character,
  Item,
  LabyrinthEpisode,
  Layout,
  Line,
  Room,
  Scenario,
  Trait,
} from '../../generated/labyrinth';
import { needsOnce, traitProblems, traitTypesFor } from '../checks/traits';
import type { CardKind } from '../content/cards';
import { ROOM_SIZE, SIDES, SQUARES, writePlan } from '../rooms/plan';
import { type Edge, type PrintedTerrain, SQUARE_SIGNS } from '../rooms/terrain';
import { HALLS } from './staged-table';

const CAPACITY = 8;
const HAZARDS = ['pit', 'rift', 'lava', 'water', 'waterfall', 'rocks'] as const;
const EDGES: readonly Edge[] = [...Array<Edge>(14).fill('open'), 'wall', 'wall', 'gate', 'slit'];
// prettier-ignore
const WITH_AMOUNT = ['leap', 'break-wall', 'carry', 'telekinesis', 'escape-points', 'kill-points', 'dragonslayer', 'treasure', 'haste', 'charm', 'stride'];

const oneIn = (random: Random, odds: number): boolean => random.below(odds) === 0;

/** It need not be valid as a room: the rules must cope with any. */
function roomFrom(random: Random): Room {
  const all = Object.keys(SQUARE_SIGNS) as PrintedTerrain[];
  const palette: PrintedTerrain[] = [
    'gear',
    random.pick(['water', 'lava']),
    ...times(3, () => random.pick(all)),
  ];
  const floorOdds = 2 + random.below(3);
  return writePlan({
    terrain: SQUARES.map(() => (oneIn(random, floorOdds) ? random.pick(palette) : 'floor')),
    mist: SQUARES.map(() => oneIn(random, 15)),
    edges: SQUARES.flatMap(() => SIDES.map(() => random.pick(EDGES))),
  });
}

function traitFrom(random: Random, kind: CardKind): Trait {
  const type = random.pick(traitTypesFor(kind).filter((each) => each !== 'grail'));
  const [terrain, amount] = [random.pick(HAZARDS), 1 + random.below(4)];
  if (type === 'cross' || type === 'dwell' || type === 'dies-in') return { type, terrain };
  if (type === 'bonus')
    return { type, amount, when: random.pick(['attacking', 'defending', 'water', 'pit']) };
  if (type === 'summon') return { type, terrain, character: random.pick(HALLS.characters).id };
  return (WITH_AMOUNT.includes(type) ? { type, amount } : { type }) as Trait;
}

function characterFrom(random: Random, nth: number): Character {
  const traits = times(1 + random.below(5), () => traitFrom(random, 'character'));
  const character = {
    id: `odd-${nth}`,
    name: `Odd ${nth}`,
    speed: random.below(8),
    strength: random.below(7),
    traits,
  };
  return errorsIn(traitProblems(character, 'character', '')).length > 0
    ? characterFrom(random, nth)
    : character;
}

function objectFrom(random: Random, nth: number): Item {
  const traits = times(1 + random.below(3), () => traitFrom(random, 'object'));
  const once = traits.some(({ type }) => needsOnce(type)) || oneIn(random, 3);
  return {
    id: `thing-${nth}`,
    name: `Thing ${nth}`,
    traits,
    once,
    magic: oneIn(random, 3),
    scroll: oneIn(random, 6),
  };
}

/** Rooms in a block, with a line on each of so many sides. */
function block(
  columns: number,
  rows: number,
  seats: number,
  left = 0,
  level = 1,
): Pick<Layout, 'places' | 'lines'> {
  const sides: Omit<Line, 'length'>[] = [
    { x: left, y: rows * ROOM_SIZE, runs: 'east' },
    { x: left, y: -1, runs: 'east' },
    { x: left - 1, y: 0, runs: 'south' },
    { x: left + columns * ROOM_SIZE, y: 0, runs: 'south' },
  ];
  return {
    places: times(columns * rows, (nth) => ({
      x: left + (nth % columns) * ROOM_SIZE,
      y: Math.floor(nth / columns) * ROOM_SIZE,
      capacity: CAPACITY,
      level,
    })),
    lines: sides.slice(0, seats).map((line) => ({ ...line, length: ROOM_SIZE, level })),
  };
}

const PINWHEEL: Pick<Layout, 'places' | 'lines' | 'hole'> = {
  places: [
    { x: 1, y: 0, capacity: 4, objectsOnly: true },
    { x: 6, y: 1, capacity: CAPACITY },
    { x: 5, y: 6, capacity: CAPACITY },
    { x: 0, y: 5, capacity: CAPACITY },
  ],
  lines: [
    { x: 5, y: 11, runs: 'east', length: 5 },
    { x: -1, y: 5, runs: 'south', length: 5 },
    { x: 1, y: -1, runs: 'east', length: 5 },
  ],
  hole: { x: 5, y: 5 },
};

function shapeFrom(random: Random): Omit<Layout, 'id' | 'name'> {
  if (oneIn(random, 6)) return PINWHEEL;
  if (!oneIn(random, 6)) return block(1 + random.below(2), 1 + random.below(2), 2 + random.below(3));
  const [lower, upper] = [block(1, 2, 2), block(1, 2, 2, ROOM_SIZE + 2, 2)];
  return { places: [...lower.places, ...upper.places], lines: [...lower.lines, ...upper.lines] };
}

function scenarioFrom(random: Random, { places, lines }: Layout, cards: (Character | Item)[]): Scenario {
  const isSplit = places.some(({ level }) => level === 2);
  const token = random.pick(cards.filter(({ id }) => id !== 'grail')).id;
  const hidden = Math.min(5, Math.floor((places.length * CAPACITY) / lines.length));
  const [objects, startingCharacters] = [random.below(hidden + 1), 1 + random.below(4)];
  return {
    id: 'trial',
    name: 'Trial',
    layout: 'maze',
    fixtures: oneIn(random, 2) ? [{ place: 1, token }] : [],
    rules: {
      ...{ characters: startingCharacters + hidden - objects, objects, startingCharacters },
      ...{ target: 4 + random.below(12), roundLimit: 3 + random.below(3), actionCards: [3, 4, 5] },
      ...{ taps: oneIn(random, 3), vessels: oneIn(random, 3), allies: !oneIn(random, 4) },
      runners: isSplit && !oneIn(random, 4),
      combatCards: random.pick([[0, 1, 2, 3], [2]]),
    },
  };
}

/** It has the bundled cards as well. Its one scenario is `trial`. */
export function generatedEpisode(random: Random): LabyrinthEpisode {
  const layout = { id: 'maze', name: 'Maze', ...shapeFrom(random) };
  const characters = [
    ...HALLS.characters,
    ...times(random.pick([0, 10, 40]), (nth) => characterFrom(random, nth)),
  ];
  const objects = [...HALLS.objects, ...times(random.pick([0, 8, 30]), (nth) => objectFrom(random, nth))];
  return {
    ...{ format: 1, ruleset: 'labyrinth', id: 'generated', title: 'Generated', rules: HALLS.rules },
    pairs: times(4, (nth) => ({
      ...{ id: `pair-${nth + 1}`, name: `Pair ${nth + 1}`, number: nth + 1 },
      ...{ clockwise: roomFrom(random), counterClockwise: roomFrom(random) },
    })),
    layouts: [layout],
    characters,
    objects,
    scenarios: [scenarioFrom(random, layout, [...characters, ...objects])],
  };
}
