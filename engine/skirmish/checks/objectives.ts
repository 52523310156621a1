// What the objectives and the point limit of a battle ask of its map.
import { error, pointer, type Problem, warning } from '../../core/problems';
import { count } from '../../core/words';
import { nameOf } from '../../editing/things';
import type { MinorObjective, Objective } from '../../generated/skirmish';
import type { SettledRules } from '../content/rules';
import type { Board } from '../map/board';
import { spacesFrom } from '../map/geometry';
import { guidelineFor } from '../map/guidelines';
import { NO_ROOM, openingsOf } from '../map/spaces';
import { regionsOf, withNodes } from '../map/walks';
import { doorSpots, ENDS, endsOf, standable } from '../map/zones';
import { OBJECTIVE_NAMES } from '../text/names';

/** A map is remarked on if it has so many times more, or fewer, squares than the supplement advises. */
const FAR_FROM_ADVICE = 3;

interface Want {
  readonly report: typeof error;
  readonly code: string;
  /** The field of the map in which it is mended. */
  readonly field: string;
  /** Follows the map's name. */
  readonly words: string;
  readonly cell?: number;
}

type Wants = (board: Board, rules: SettledRules) => Want[];

const needs = (code: string, field: string, words: string, cell?: number): Want => ({
  report: error,
  code,
  field,
  words,
  cell,
});
const wishes = (...parts: Parameters<typeof needs>): Want => ({ ...needs(...parts), report: warning });

/** Ore nodes stand only in Miner’s Life for Me. */
function freeOf({ nodes }: Board, { minors }: SettledRules, cells: readonly number[]): number[] {
  return cells.filter((cell) => !minors.includes('mining') || !nodes.includes(cell));
}

const stronghold: Wants = (board, rules) => {
  const { grid, strongholds, rooms, roomAt, names } = board;
  if (strongholds.length === 0)
    return [
      needs('no-stronghold', 'strongholds', 'has no Stronghold. Mark a room of at least 3 by 4 squares'),
    ];
  const free = freeOf(board, rules, standable(board));
  return strongholds.flatMap((cell) => {
    const away = spacesFrom(grid, rooms[roomAt[cell]]);
    const farthest = free.reduce((most, each) => Math.max(most, away[each]), 0);
    const room = `the Stronghold on ${names[cell]}`;
    if (!free.some((each) => away[each] === 0))
      return needs('no-way-in', 'strongholds', `has no square to stand on in ${room}`, cell);
    if (farthest === 0)
      return needs(
        'no-outside',
        'strongholds',
        `has no floor outside ${room}, so the attacker has nowhere to start`,
        cell,
      );
    const words = `has no floor ${count(rules.centreGap, 'space')} from ${room}, so the attacker starts nearer`;
    return farthest < rules.centreGap ? wishes('close-quarters', 'strongholds', words, cell) : [];
  });
};

const breakthrough: Wants = (board, rules) => {
  const [field, ends] = [board.content.zones ? 'zones' : 'rows', endsOf(board, rules.zoneDepth)];
  const second = new Set(ends[1]);
  const shared = ends[0].find((cell) => second.has(cell));
  if (shared !== undefined)
    return [
      needs('zones-overlap', field, `is too short for two zones of ${count(rules.zoneDepth, 'row')}`, shared),
    ];
  return ends.flatMap((end, nth) => {
    const { length } = doorSpots(board, freeOf(board, rules, end));
    const zone = `beside its ${ENDS[nth]} zone`;
    if (length === 0)
      return needs('no-exit', field, `has no wall ${zone}, so there is nowhere to put an exit`, end[0]);
    const words = `has only ${count(length, 'square')} of wall ${zone}, for ${rules.exits} exits`;
    return length < rules.exits ? wishes('few-exits', field, words, end[0]) : [];
  });
};

function openRooms({ grid, terrain, treasures, rooms, roomAt, names }: Board): Want[] {
  const spots = treasures.filter(
    (cell, nth) =>
      roomAt[cell] !== NO_ROOM && treasures.findIndex((each) => roomAt[each] === roomAt[cell]) === nth,
  );
  return spots.flatMap((spot) => {
    const [gap] = openingsOf(grid, terrain, rooms[roomAt[spot]]);
    const words = `leaves the room of the treasure spot ${names[spot]} open on ${names[gap]}. Put a closed door there`;
    return gap === undefined ? [] : wishes('open-room', 'rows', words, gap);
  });
}

const treasureHunt: Wants = (board, rules) => {
  const { treasures, floor, names } = board;
  if (treasures.length === 0)
    return [needs('no-treasure', 'treasures', 'has no treasure spot. Five are usual')];
  if (doorSpots(board, freeOf(board, rules, floor)).length < 2)
    return [needs('no-entry', 'rows', 'has no walls for both sides’ entry points. Draw a wall round it')];
  const free = freeOf(board, rules, treasures);
  return [
    ...treasures
      .filter((cell) => !free.includes(cell))
      .map((cell) =>
        needs('buried-treasure', 'nodes', `has an ore node on the treasure spot ${names[cell]}`, cell),
      ),
    ...(treasures.length === 1
      ? [
          wishes(
            'one-treasure',
            'treasures',
            'has only one treasure spot, so nothing is hidden. Five are usual',
          ),
        ]
      : []),
    ...openRooms(board),
  ];
};

const mining: Wants = (board, { climb }) => {
  const { nodes, names } = board;
  if (nodes.length === 0) return [needs('no-node', 'nodes', 'has no ore node. Three are usual')];
  const partsWith = (standing: readonly number[]): number =>
    regionsOf(withNodes(board, standing), climb).length;
  const blocked = partsWith(nodes);
  const parts = blocked > 1 ? partsWith([]) : blocked;
  if (blocked <= parts) return [];
  const culprit = nodes.find((_, nth) => partsWith(nodes.slice(0, nth + 1)) > parts)!;
  return [wishes('node-in-the-way', 'nodes', `is cut in two by the ore node on ${names[culprit]}`, culprit)];
};

const control: Wants = ({ rooms }, { influenceLead }) => {
  const words = `has ${count(rooms.length, 'room')}, so nobody can lead by ${influenceLead}`;
  return rooms.length < influenceLead ? [wishes('few-rooms', 'rows', words)] : [];
};

const WANTS: Record<Objective | MinorObjective, Wants> = {
  stronghold,
  breakthrough,
  'treasure-hunt': treasureHunt,
  mining,
  control,
};

export const wantsOf = (objective: Objective | MinorObjective, board: Board, rules: SettledRules): Want[] =>
  WANTS[objective](board, rules);

function sizeWarnings(
  { content, floor }: Board,
  { pointLimit }: SettledRules,
  subject: string,
  path: string,
): Problem[] {
  const { squares } = guidelineFor(pointLimit);
  if (floor.length <= squares * FAR_FROM_ADVICE && floor.length >= squares / FAR_FROM_ADVICE) return [];
  const message = `${subject} is for ${pointLimit} points, which suit about ${squares} squares of floor, but the map “${nameOf(content)}” has ${floor.length}.`;
  return [warning('map-size', pointer(path, 'rows'), message)];
}

/** For a map without errors of its own. `subject` starts each sentence, and `path` leads to the map. */
export function objectiveProblems(
  board: Board,
  rules: SettledRules,
  subject: string,
  path: string,
): Problem[] {
  const wanted = [rules.objective, ...new Set(rules.minors)].flatMap((objective) =>
    wantsOf(objective, board, rules).map(({ report, code, field, words, cell }) => {
      const message = `${subject} plays ${OBJECTIVE_NAMES[objective]}, but the map “${nameOf(board.content)}” ${words}.`;
      return {
        ...report(code, pointer(path, field), message),
        ...(cell !== undefined && { cell: board.names[cell] }),
      };
    }),
  );
  return [...wanted, ...sizeWarnings(board, rules, subject, path)];
}

/** Both sides must fit on the board at once. */
export function crowdErrors(
  board: Board,
  rules: SettledRules,
  characters: number,
  subject: string,
  path: string,
): Problem[] {
  const { length } = freeOf(board, rules, standable(board));
  const message = `${subject} has ${characters} characters, but the map “${nameOf(board.content)}” has only ${count(length, 'square')} to stand on.`;
  return length < characters ? [error('crowded', pointer(path, 'rows'), message)] : [];
}
