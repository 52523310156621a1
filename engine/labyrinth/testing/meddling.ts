import type { Random } from '../../core/random';
import { NONE } from '../rooms/board';
import { edgeOf } from '../rooms/plan';
import { type State, WATER_LEVELS } from '../state';
import { NEUTRAL, type Table } from '../table';

/** A written change that a referee might try. Many are refused. */
export function randomChange({ board, seats, cards }: Table, state: State, random: Random): string {
  const token = (): string => random.pick([...state.tokens, { id: 'nobody' }]).id;
  const place = random.below(board.places.length);
  const cell = random.pick(
    random.pick([board.places[place], board.places[place], random.pick(board.lines)]).cells,
  );
  const beyond = board.beyond[edgeOf(cell, random.below(4))];
  const [square, seat] = [board.names[cell], random.pick(seats).id];
  const small = (): number => random.below(5);
  return random.pick([
    `move ${token()} ${square}`,
    `move ${token()} ${random.pick([square, square, 'out'])}`,
    `add ${random.pick([seat, seat, NEUTRAL])}:${random.pick(cards).id} ${square}`,
    `give ${token()} ${token()}`,
    `${random.pick(['drop', 'wound', 'heal'])} ${token()}`,
    `reveal ${place + 1}`,
    `turn ${place + 1} ${random.pick(['clockwise', 'counter-clockwise', 'half'])}`,
    `gate ${square} ${beyond === NONE ? '' : board.names[beyond]} ${random.pick(['open', 'closed', 'broken'])}`,
    `level ${place + 1} ${random.pick(WATER_LEVELS)}`,
    `set ${seat} ${random.pick(['score', 'action-points', 'jump-cards'])} ${small()}`,
    `set ${seat} ${random.pick(['action-cards', 'combat-cards'])} ${small()} ${small()}`,
    `round ${state.round + random.below(3) - 1}`,
  ]);
}
