import type { Game } from '../core/game';
import { scramble } from '../core/random';

const PURPOSES = 32;
const GOLDEN = 0x9e3779b9;

/**
 * Fair dice for comparing two ways that a game might go. A roll depends on its round and its purpose, not on how
 * many came before; so after one line has had an extra test, both still meet the same luck, and a difference between
 * them shows in far fewer games.
 */
export class MatchedDice {
  private round = -1;
  private ofRound = 0;
  private readonly rolled = Array<number>(PURPOSES).fill(0);

  /** `key` is any 32 bits. */
  constructor(private readonly key: number) {}

  roll<State, Action>(game: Game<State, Action>, state: State): Action {
    const round = game.tactics.roundOf(state);
    if (round !== this.round) this.begin(round);
    const purpose = game.tactics.purposeOf(state) % PURPOSES;
    const bits =
      scramble(this.ofRound + Math.imul(this.rolled[purpose]++ * PURPOSES + purpose + 1, GOLDEN)) >>> 0;

    const weights = game.weights(state);
    let tickets = 0;
    for (const weight of weights) tickets += weight;
    let ticket = Math.floor((bits / 2 ** 32) * tickets);
    let index = 0;
    while (ticket >= weights[index]) ticket -= weights[index++];
    return game.options(state)[index];
  }

  private begin(round: number): void {
    this.round = round;
    this.ofRound = scramble(this.key + Math.imul(round, GOLDEN));
    for (let purpose = 0; purpose < PURPOSES; purpose++) this.rolled[purpose] = 0;
  }
}
