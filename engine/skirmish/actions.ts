import { PAIR, UNARMED } from './content/attack';
import { FACINGS } from './map/geometry';
import { ENDS } from './map/zones';
import { SEATS, type Table } from './table';

export const PACES = ['step', 'walk', 'run'] as const;
export type Pace = (typeof PACES)[number];

/** Pieces and sides are indices. A `weapon` is an index into the arms of `piece`, UNARMED or PAIR. */
export type Action = Readonly<
  | { type: 'attacker'; side: number }
  | { type: 'zone'; end: number }
  | { type: 'pick' | 'target'; piece: number }
  | { type: 'at' | 'to' | 'open' | 'close' | 'meteor'; cell: number }
  | { type: Pace }
  | { type: 'attack' | 'with'; piece: number; weapon: number }
  | { type: 'use'; piece: number; ability: string; weapon: number }
  | { type: 'react'; piece: number; ability: string }
  | { type: 'face'; facing: number }
  | { type: 'choose'; nth: number }
  | { type: 'roll'; value: number }
  | { type: 'find'; token: 'treasure' | 'junk' }
  | { type: 'mine' | 'hold' | 'end' | 'stop' | 'leave' | 'pass' | 'plan' | 'luck' | 'clear' | 'collapse' }
>;

export type ActionOf<Type extends Action['type']> = Action & { type: Type };

export const PASS: ActionOf<'pass'> = { type: 'pass' };
/** Off the edge of an open board. */
export const LEAVE: ActionOf<'leave'> = { type: 'leave' };
export const STOP: ActionOf<'stop'> = { type: 'stop' };

export const at = (cell: number): ActionOf<'at'> => ({ type: 'at', cell });
export const to = (cell: number): ActionOf<'to'> => ({ type: 'to', cell });
export const target = (piece: number): ActionOf<'target'> => ({ type: 'target', piece });
export const pick = (piece: number): ActionOf<'pick'> => ({ type: 'pick', piece });

export function writeAction({ members, board }: Table, action: Action): string {
  switch (action.type) {
    case 'attacker':
      return `attacker ${SEATS[action.side]}`;
    case 'zone':
      return `zone ${ENDS[action.end]}`;
    case 'pick':
    case 'target':
      return `${action.type} ${members[action.piece].id}`;
    case 'at':
    case 'to':
    case 'open':
    case 'close':
    case 'meteor':
      return `${action.type} ${board.names[action.cell]}`;
    case 'attack':
    case 'with':
      return `${action.type} ${members[action.piece].arms[action.weapon].id}`;
    case 'use':
      return action.weapon === UNARMED || action.weapon === PAIR
        ? `use ${action.ability}`
        : `use ${action.ability} with ${members[action.piece].arms[action.weapon].id}`;
    case 'react':
      return `react ${members[action.piece].id} ${action.ability}`;
    case 'face':
      return `face ${FACINGS[action.facing]}`;
    case 'choose':
      return `choose ${action.nth + 1}`;
    case 'roll':
      return `die ${action.value}`;
    case 'find':
      return `find ${action.token}`;
    default:
      return action.type;
  }
}
