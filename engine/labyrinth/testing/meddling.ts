import type { Random } from '../../core/random';
import type { Action } from '../actions';
import { type Card, has } from '../content/cards';
import type { LabyrinthEvent } from '../events';
import type { LabyrinthGame } from '../game';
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

const isObject = ({ kind }: Card): boolean => kind === 'object';
const isScroll = ({ scroll }: Card): boolean => scroll;

/** Has the referee fill the revealed rooms with characters, most of them laden and some wounded. Casters get scrolls. */
export function crowd(game: LabyrinthGame, state: State, random: Random, events: LabyrinthEvent[]): void {
  const { board, seats, cards } = game.table;
  const tries = (change: string): boolean => game.referee(state, change, events) === null;
  const anyCard = (fits: (card: Card) => boolean): string => random.pick(cards.filter(fits)).id;
  board.places.forEach(({ cells, level }, place) => {
    const present = seats.filter((_, seat) => board.lines[seat].level === level);
    while (state.rooms[place] && random.below(8) > 0) {
      const [seat, square] = [random.pick(present).id, board.names[random.pick(cells)]];
      if (!tries(`add ${seat}:${anyCard((card) => !isObject(card))} ${square}`)) continue;
      if (random.below(4) === 0) tries(`wound ${state.tokens.at(-1)!.id}`);
      const kind = has(cards[state.tokens.at(-1)!.card].traits, 'caster') ? isScroll : isObject;
      while (random.below(3) > 0 && tries(`add ${seat}:${anyCard(kind)} ${square}`));
    }
  });
}

/** Picks a kind of action first, so that a rare deed is as likely as a move, and seldom ends a turn early. */
export function curious(options: readonly Action[], random: Random): Action {
  const kindOf = (action: Action): string => (action.type === 'act' ? action.deed : action.type);
  const kinds = [...new Set(options.map(kindOf))].filter(
    (kind) => kind !== 'end' || options.length === 1 || random.below(10) === 0,
  );
  const kind = random.pick(kinds);
  return random.pick(options.filter((option) => kindOf(option) === kind));
}
