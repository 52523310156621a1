import type { Random } from '../../core/random';
import type { Action } from '../actions';
import { FACINGS } from '../map/geometry';
import { PAINTABLE } from '../referee/board';
import { SETTABLE } from '../referee/pieces';
import type { State } from '../state';
import type { Table } from '../table';

/** A written change that a referee might try. Many are refused. */
export function randomChange({ board, members }: Table, state: State, random: Random): string {
  const [piece, square] = [random.pick(members).id, random.pick(board.names)];
  const among = (cells: readonly number[]): string => board.names[random.pick([...cells, 0])];
  return random.pick([
    `move ${piece} ${square}`,
    `move ${piece} ${random.pick([square, square, 'reserve'])}`,
    `face ${piece} ${random.pick(FACINGS)}`,
    `set ${piece} ${random.pick(SETTABLE)} ${random.below(4)}`,
    `${random.pick(['ready', 'skip', 'skip', 'defeat'])} ${piece}`,
    `door ${among([...board.doors, ...state.gates.map(({ cell }) => cell)])} ${random.pick(['open', 'closed', 'broken'])}`,
    `terrain ${square} ${random.pick(PAINTABLE)}`,
    `level ${square} ${random.below(4)}`,
    `reveal ${among(board.treasures)}`,
    `turn ${state.turn + random.below(3) - 1}`,
  ]);
}

/** Seldom ends an activation early. */
export function curious(options: readonly Action[], random: Random): Action {
  const busy = options.filter(({ type }) => type !== 'end' && type !== 'hold');
  return random.pick(busy.length > 0 && random.below(10) > 0 ? busy : options);
}
