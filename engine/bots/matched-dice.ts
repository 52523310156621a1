import type { Game } from '../core/game';
import { scramble } from '../core/random';
import { strideOf } from './strides';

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

  /**
   * `key` is any 32 bits. Each run of one key is fair by itself, and runs 0, 1, 2… together cover the results of
   * each roll evenly, so that their mean settles sooner than that of unrelated games.
   */
  constructor(
    private readonly key: number,
    private readonly run = 0,
  ) {}

  roll<State, Action>(game: Game<State, Action>, state: State): Action {
    const round = game.tactics.roundOf(state);
    if (round !== this.round) this.begin(round);
    const purpose = game.tactics.purposeOf(state) % PURPOSES;
    const nth = this.rolled[purpose]++;
    const start = scramble(this.ofRound + Math.imul(nth * PURPOSES + purpose + 1, GOLDEN));
    const stride = this.run === 0 ? 0 : strideOf((round * 16 + purpose) * 4 + nth);
    const bits = (start + Math.imul(this.run, stride)) >>> 0;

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
