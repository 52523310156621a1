// A dungeon while the players build it: rooms, then hallways, then doors and terrain, one piece a turn.
import type { Objective } from '../../../generated/skirmish';
import type { SettledRules } from '../../content/rules';
import type { Board } from '../../map/board';
import { guidelineFor, mostTerrain, terrainCells } from '../../map/guidelines';

export const STAGES = ['rooms', 'hallways', 'terrain'] as const;
export type Stage = (typeof STAGES)[number] | 'done';

export const PIECES = [
  'closed-door',
  'obstacle',
  'cover',
  'impassable',
  'hazard',
  'spring',
  'level',
] as const;
export type Piece = (typeof PIECES)[number];

export type Size = readonly [width: number, height: number];

export type Move =
  | { readonly type: 'room'; readonly corner: number; readonly size: Size }
  /** It runs along one axis and then the other. */
  | { readonly type: 'hallway'; readonly from: number; readonly to: number; readonly downFirst: boolean }
  | { readonly type: 'piece'; readonly piece: Piece; readonly cell: number }
  | { readonly type: 'pass' };

export const PASS: Move = { type: 'pass' };

/** What the dungeon is built for. */
export type Brief = Pick<SettledRules, 'pointLimit' | 'minors' | 'climb'> & { objective: Objective };

export interface Works {
  readonly brief: Brief;
  readonly board: Board;
  readonly stage: Stage;
  /** Whose turn it is. */
  readonly side: number;
  /** In a row. When both sides have passed, the stage is over. */
  readonly passes: number;
  /** Those that are still set aside, the largest first. */
  readonly rooms: readonly Size[];
}

// prettier-ignore
/** Ours, for each of the supplement's sizes: the table, and rooms for about four fifths of the squares. */
const KITS: Record<number, { site: Size; rooms: readonly Size[] }> = {
  48: { site: [20, 13], rooms: [[4, 3], [3, 3], [3, 3], [3, 2], [2, 2]] },
  120: { site: [27, 18], rooms: [[5, 4], [4, 4], [4, 3], [4, 3], [4, 3], [3, 3], [3, 3], [3, 2]] },
  180: { site: [32, 21], rooms: [[6, 5], [5, 4], [4, 4], [4, 4], [4, 3], [4, 3], [4, 3], [3, 3], [3, 3], [4, 2]] },
  288: { site: [39, 26], rooms: [[7, 6], [6, 5], [5, 5], [5, 4], [5, 4], [4, 4], [4, 4], [4, 4], [4, 3], [4, 3], [4, 3], [3, 3]] },
};

export const kitFor = ({ pointLimit }: Brief): (typeof KITS)[number] =>
  KITS[guidelineFor(pointLimit).squares];

export const squaresLaid = ({ board }: Works): number => board.floor.length + board.doors.length;

/** Below 0 once joining the rooms has taken more than the supplement advises. */
export const squaresLeft = (works: Works): number =>
  guidelineFor(works.brief.pointLimit).squares - squaresLaid(works);

/** The squares of terrain that may be placed in all, doors included. */
export const terrainPool = ({ brief, board }: Works): number =>
  Math.min(guidelineFor(brief.pointLimit).terrain.most, mostTerrain(board));

export const terrainLeft = (works: Works): number => terrainPool(works) - terrainCells(works.board).length;
