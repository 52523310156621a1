import type { Random } from '../../core/random';
import type { ExpeditionGame } from '../game';
import { STAT_RANGES } from '../referee';
import { TOKEN_KINDS } from '../rules/tokens';
import { RESOURCES, type State } from '../state';

/** A written change that a referee might try. Some are refused. */
export function randomChange({ table }: ExpeditionGame, state: State, random: Random): string {
  const { id, card } = random.pick([...state.champions, ...state.enemies]);
  const tile = table.board.names[random.pick(table.board.tiles)];
  const powerId = random.pick([...table.cards[card].powers, { id: 'nothing' }]).id;
  const die = (): number => 1 + random.below(6);
  return random.pick([
    `move ${id} ${tile}`,
    `move ${id} ${random.pick(['outpost', 'outpost', 'safe', 'out', tile])}`,
    `add ${random.pick(table.cards).id} ${tile}`,
    `set ${id} ${random.pick(RESOURCES)} ${random.below(4)}`,
    `set ${id} ${random.pick([...Object.keys(STAT_RANGES), 'stunned'])} ${random.below(4)}`,
    `${random.pick(['give', 'take'])} ${id} ${powerId}`,
    `token ${tile} ${random.pick([...TOKEN_KINDS, 'none'])}`,
    random.pick([`dice ${die()}`, `dice ${die()} ${die()}`]),
    `round ${Math.max(1, state.round + random.below(3) - 1)}`,
  ]);
}
