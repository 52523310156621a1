// The table of a staged position: the bundled tables of options, with a map and two sides that are made for the occasion.
import { cellAt, cellName, NO_CELL } from '../../core/grid';
import { bundledLookUp } from '../../core/testing/bundled';
import { capitalised } from '../../core/words';
import type { Battlegroup, Character, MapContent, Rules, SkirmishEpisode } from '../../generated/skirmish';
import { settleRules } from '../content/rules';
import { rowOf, TABLE_NAMES, type Tables } from '../content/tables';
import { type Board, buildBoard, gridOf } from '../map/board';
import { FACINGS } from '../map/geometry';
import { type DrawnTerrain, SIGNS } from '../map/terrain';
import { SEATS, type Table, tableOf } from '../table';

export const WARS = bundledLookUp('the-undercroft-wars') as SkirmishEpisode;

/** A square is written as `x,y`, from 0, and several with spaces between them. */
export interface Scenery {
  /**
   * Each is an id, a square or `reserve`, and then in any order a facing, the ids of its parts, and numbers to set:
   * `red:knight 1,1 south 5-of-swords blade+frost shield parry endurance=3 stun=1`. Red faces east and Blue west.
   * Without a race it is a Human, and without a card it has its race's stats alone. Nothing need be legal.
   * A side that has nobody gets a `bystander` in the bottom right corner.
   */
  pieces?: string[];
  /** By default 12 by 10 squares of floor. */
  rows?: string[];
  /** Painted on the rows, as in `{ wall: '2,0 2,1', cover: '4,4' }`. */
  paint?: Partial<Record<DrawnTerrain, string>>;
  /** The raised squares by their level, as in `{ 2: '3,3 3,4' }`. */
  levels?: Record<number, string>;
  open?: boolean;
  strongholds?: string;
  treasures?: string;
  nodes?: string;
  /** By default Red attacks in a Breakthrough. */
  rules?: Rules;
  /** Rows beside the bundled ones, or in the place of those with their ids. */
  tables?: Partial<Tables>;
}

const FLOOR = Array<string>(10).fill('.'.repeat(12));

export function cellWritten({ grid }: Pick<Board, 'grid'>, square: string): number {
  const [x, y] = square.split(',').map(Number);
  const cell = Number.isInteger(x + y) ? cellAt(grid, x, y) : NO_CELL;
  if (cell === NO_CELL) throw new Error(`There is no square “${square}”.`);
  return cell;
}

function overlaid(rows: string[], layers: [sign: string, squares: string][]): string[] {
  const signs = rows.map((row) => [...row]);
  for (const [sign, squares] of layers)
    for (const [x, y] of squares.split(' ').map((square) => square.split(',').map(Number)))
      signs[y][x] = sign;
  return signs.map((row) => row.join(''));
}

function mapOf({ rows = FLOOR, paint = {}, levels = {}, open = false, ...spots }: Scenery): MapContent {
  const grid = gridOf({ rows });
  const names = (squares?: string): string[] =>
    squares?.split(' ').map((square) => cellName(grid, cellWritten({ grid }, square))) ?? [];
  return {
    ...{ id: 'stage', name: 'Stage', open },
    rows: overlaid(
      rows,
      Object.entries(paint).map(([terrain, squares]) => [SIGNS[terrain as DrawnTerrain], squares]),
    ),
    levels: overlaid(
      rows.map(({ length }) => '.'.repeat(length)),
      Object.entries(levels),
    ),
    strongholds: names(spots.strongholds),
    treasures: names(spots.treasures),
    nodes: names(spots.nodes),
  };
}

/** The character of a piece as `Scenery` writes it. */
export function characterWritten(tables: Tables, written: string): Character {
  const [[, id], , ...words] = written.split(' ').map((word) => word.split(/[:+]/));
  const name = capitalised(id);
  const character = { id, name, race: 'human', card: 'none', weapons: [], accessories: [], skills: [] };
  return words.reduce((built: Character, [word, enchantment]): Character => {
    if (word.includes('=') || FACINGS.some((facing) => facing === word)) return built;
    if (enchantment && !rowOf(tables, 'enchantments', enchantment))
      throw new Error(`There is no enchantment “${enchantment}”.`);
    switch (TABLE_NAMES.find((table) => rowOf(tables, table, word))) {
      case 'races':
        return { ...built, race: word };
      case 'tarot':
        return { ...built, card: word };
      case 'weapons':
        return {
          ...built,
          weapons: [...built.weapons!, { weapon: word, ...(enchantment && { enchantment }) }],
        };
      case 'accessories':
        return { ...built, accessories: [...built.accessories!, word] };
      case 'armours':
        return { ...built, armour: word };
      case 'enhancements':
        return { ...built, enhancement: word };
      case 'skills':
        return { ...built, skills: [...built.skills!, word] };
      default:
        throw new Error(`A character cannot take “${word}”.`);
    }
  }, character);
}

/** Red's and then Blue's, which is the order of a table's members. */
export function piecesOf({ pieces = [], rows = FLOOR }: Scenery): string[] {
  return SEATS.flatMap((seat, side) => {
    const own = pieces.filter((written) => written.startsWith(`${seat}:`));
    const corner = `${rows[0].length - 2 + side},${rows.length - 1}`;
    return own.length > 0 ? own : `${seat}:bystander ${corner}`;
  });
}

/** Skips the checks of a set-up, which bare floor and illegal characters would not pass. */
export function stagedTable(scenery: Scenery): Table {
  const tables = TABLE_NAMES.map((name) => {
    const own = scenery.tables?.[name] ?? [];
    return [name, [...WARS[name].filter(({ id }) => !own.some((row) => row.id === id)), ...own]];
  });
  const map = mapOf(scenery);
  const rules: Rules = { objective: 'breakthrough', attacker: 'red', ...scenery.rules };
  const scenario = { id: 'stage', name: 'Stage', map: map.id, rules };
  const episode: SkirmishEpisode = {
    ...WARS,
    ...Object.fromEntries(tables),
    maps: [map],
    scenarios: [scenario],
  };
  const battlegroups = SEATS.map((seat): Battlegroup => ({
    id: seat,
    name: `The ${seat} side`,
    values: [],
    characters: piecesOf(scenery)
      .filter((written) => written.startsWith(`${seat}:`))
      .map((written) => characterWritten(episode, written)),
  }));
  return tableOf({
    setup: { episode: episode.id, scenario: scenario.id, mode: 'battle', seed: 0 },
    ...{ episode, scenario, rules: settleRules(rules), board: buildBoard(map), battlegroups },
  });
}
