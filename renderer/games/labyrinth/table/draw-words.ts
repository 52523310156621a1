// What chance decides, in words: for people who draw their own cards, and for the referee.
import { capitalised } from '../../../../engine/core/words';
import type { Action } from '../../../../engine/labyrinth/actions';
import { topFrame } from '../../../../engine/labyrinth/rules/play';
import type { State } from '../../../../engine/labyrinth/state';
import type { Table } from '../../../../engine/labyrinth/table';

const TURNS = ['Not turned', 'A quarter clockwise', 'Half round', 'A quarter back'];

export function drawName(before: State): string {
  const frame = topFrame(before)!;
  switch (frame.kind) {
    case 'first':
      return `First in ${frame.of}`;
    case 'draw-room':
      return `Room ${frame.place + 1}`;
    case 'orient':
      return `How room ${frame.place + 1} lies`;
    case 'recruit':
      return capitalised(frame.of);
    case 'draw-scroll':
      return 'Library’s scroll';
    case 'combat-card':
      return 'Combat card';
    default:
      return 'Pair of rooms';
  }
}

export function drawResult({ seats, pairs, rooms, cards }: Table, action: Action): string {
  if ('card' in action) return cards[action.card].name;
  switch (action.type) {
    case 'seat':
      return seats[action.seat].name;
    case 'pair':
      return `${pairs[action.pair].content.number}. ${pairs[action.pair].content.name}`;
    case 'deal':
      return `${rooms[action.room].number}${rooms[action.room].turns === 'clockwise' ? '↻' : '↺'} ${rooms[action.room].name}`;
    case 'quarters':
      return TURNS[action.quarters];
    default:
      return 'value' in action ? `+${action.value}` : '';
  }
}
