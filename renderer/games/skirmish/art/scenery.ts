// What a picture of a map shows. Each maker here gives one for a usual purpose; spread it to add or drop a part.
import type { SettledRules } from '../../../../engine/skirmish/content/rules';
import type { Board } from '../../../../engine/skirmish/map/board';
import type { Terrain } from '../../../../engine/skirmish/map/terrain';
import { endsOf } from '../../../../engine/skirmish/map/zones';
import { zoneOf } from '../../../../engine/skirmish/rules/deploying';
import type { Gate, State } from '../../../../engine/skirmish/state';
import { SEATS, type Table } from '../../../../engine/skirmish/table';
import type { Livery } from '../looks';

/** What lies on a square: a token of Treasure Hunt, or what an ability has left. */
export type Token = 'hidden' | 'junk' | 'treasure' | 'abyss' | 'meteor';

export interface Scenery {
  board: Board;
  /** The squares as play has left them. By default, as the map has them. */
  ground?: { terrain: readonly Terrain[]; levels: readonly number[] };
  /** Where sides deploy. */
  zones?: readonly { cells: readonly number[]; livery: Livery }[];
  /** Each is the cells of a room. */
  strongholds?: readonly (readonly number[])[];
  gates?: readonly Gate[];
  tokens?: readonly { cell: number; token: Token; livery?: Livery }[];
  /** The injuries of doors. */
  dents?: State['dents'];
}

/** A game as it stands. The zones show until the first turn begins. None of it is secret. */
export function sceneryInPlay(table: Table, state: State): Scenery {
  const { board } = table;
  const play = { table, state };
  return {
    board,
    ground: table.groundOf(state.changes),
    zones: state.turn === 0 ? SEATS.map((livery, side) => ({ cells: zoneOf(play, side), livery })) : [],
    strongholds: board.rooms.filter((_, room) => room === state.stronghold),
    gates: state.gates,
    dents: state.dents,
    tokens: [
      ...state.finds.map((token, spot) => ({ cell: board.treasures[spot], token })),
      ...state.abysses.map(({ cell, owner }) => ({
        cell,
        token: 'abyss' as const,
        livery: SEATS[table.members[owner].side],
      })),
      ...state.sides.flatMap(({ meteor }, side) =>
        meteor ? { cell: meteor.cell, token: 'meteor' as const, livery: SEATS[side] } : [],
      ),
    ],
  };
}

/** A map before a game, with the spots that these rules use. Without an objective, those of every one. */
export function sceneryBeforePlay(
  board: Board,
  rules: Partial<Pick<SettledRules, 'objective' | 'minors' | 'zoneDepth'>> = {},
): Scenery {
  const { objective, minors, zoneDepth } = rules;
  const uses = (wanted: SettledRules['objective']): boolean => (objective ?? wanted) === wanted;
  const nodes = new Set(!objective || minors?.includes('mining') ? board.nodes : []);
  const hasEnds = uses('breakthrough') && (zoneDepth !== undefined || board.content.zones !== undefined);
  return {
    board,
    ground: {
      terrain: board.terrain.map((terrain, cell) => (nodes.has(cell) ? 'node' : terrain)),
      levels: board.levels,
    },
    zones: hasEnds ? endsOf(board, zoneDepth ?? 0).map((cells) => ({ cells, livery: 'neutral' })) : [],
    strongholds: board.rooms.filter(
      (_, room) => uses('stronghold') && board.strongholds.some((cell) => board.roomAt[cell] === room),
    ),
    tokens: uses('treasure-hunt') ? board.treasures.map((cell) => ({ cell, token: 'hidden' })) : [],
  };
}
