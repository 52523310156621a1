import type { Table } from './table';

/** What a character can spend an action point on. After the first five come the traits, and then the terrain. */
export const DEED_NAMES = [
  ...['move', 'jump', 'reveal', 'rotate', 'attack'],
  ...[
    'wall-walk',
    'leap',
    'stride',
    'teleport',
    'lockpick',
    'break-gate',
    'break-wall',
    'far-reveal',
    'inversion',
  ],
  ...['heal', 'regenerate', 'steal', 'fire', 'repulsion', 'haste', 'charm'],
  ...['illusion', 'telekinesis', 'reconstruction', 'summon'],
  ...['search', 'bathe', 'tap', 'pump'],
] as const;
export type DeedName = (typeof DEED_NAMES)[number];

/** Where a deed goes. Each deed uses the fields that it needs. */
export interface Aim {
  readonly token?: string;
  readonly place?: number;
  readonly cell?: number;
  /** A direction, a kind of illusion, or a water level. */
  readonly way?: string;
}

/** Tokens go by their ids. Cards, pairs, rooms and seats are indices into the table's. */
export type Action = Readonly<
  | { type: 'seat'; seat: number }
  | { type: 'pair'; pair: number }
  | { type: 'deal'; room: number }
  | { type: 'quarters'; quarters: number }
  | { type: 'recruit' | 'start' | 'hide' | 'draw'; card: number }
  | { type: 'room'; place: number }
  | { type: 'play' | 'card'; value: number }
  | { type: 'act'; deed: DeedName; token: string; source?: string }
  | ({ type: 'at' } & Aim)
  | { type: 'step' | 'dodge'; cell: number }
  | { type: 'take' | 'drop' | 'read'; token: string }
  | { type: 'place'; token: string; cell: number }
  | { type: 'join'; side: number }
  | { type: 'stop' }
  | { type: 'pass' }
  | { type: 'end' }
>;

export type ActionOf<Type extends Action['type']> = Action & { type: Type };

export const STOP: ActionOf<'stop'> = { type: 'stop' };
export const PASS: ActionOf<'pass'> = { type: 'pass' };
export const END: ActionOf<'end'> = { type: 'end' };

export const SIDE_IDS = ['attack', 'defence'] as const;

function writeAim({ board }: Table, { token, place, cell, way }: Aim): string {
  const words = [
    token,
    place === undefined ? place : `room ${place + 1}`,
    cell === undefined ? cell : board.names[cell],
    way,
  ];
  return words.filter((word) => word !== undefined).join(' ');
}

export function writeAction(table: Table, action: Action): string {
  switch (action.type) {
    case 'seat':
      return `seat ${table.seats[action.seat].id}`;
    case 'pair':
      return `pair ${table.pairs[action.pair].id}`;
    case 'deal':
      return `deal ${table.rooms[action.room].id}`;
    case 'quarters':
      return `quarters ${action.quarters}`;
    case 'recruit':
    case 'start':
    case 'hide':
    case 'draw':
      return `${action.type} ${table.cards[action.card].id}`;
    case 'room':
      return `room ${action.place + 1}`;
    case 'play':
    case 'card':
      return `${action.type} ${action.value}`;
    case 'act':
      return `${action.deed} ${action.token}${action.source ? ` with ${action.source}` : ''}`;
    case 'at':
    case 'step':
    case 'dodge':
    case 'take':
    case 'drop':
    case 'read':
    case 'place':
      return `${action.type} ${writeAim(table, action)}`;
    case 'join':
      return `join ${SIDE_IDS[action.side]}`;
    default:
      return action.type;
  }
}
