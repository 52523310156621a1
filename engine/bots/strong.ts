// A search that plays each likely course out for a few rounds, on the same dice, and keeps the best.
import { CHANCE, type Game } from '../core/game';
import type { Random } from '../core/random';
import type { Bot, Dilemma } from './bots';
import { type Course, coursesFor } from './courses';
import { MatchedDice } from './matched-dice';
import { quick } from './quick';

/** For one decision: actions applied and positions judged in play-outs. Steps, unlike seconds, let a seed repeat. */
const BUDGET = 6000;
const COURSES = 16;
/** A play-out is judged at the end of this round and of the next: the first is steadier, the second sees a reply. */
const HORIZONS = [0.25, 0.75];
/** What each point of a course's regret takes off its worth, and the most points that count. */
const TRUST = 0.0004;
const MOST_REGRET = 10;

interface Contender<State, Action> extends Course<State, Action> {
  /** Of its play-outs so far. */
  total: number;
}

/** Plays courses out, and counts the steps that it takes. */
class Rehearsal<State, Action> {
  steps = 0;
  private readonly round: number;

  constructor(
    private readonly game: Game<State, Action>,
    private readonly dilemma: Dilemma<Action>,
    private readonly random: Random,
    private readonly key: number,
  ) {
    this.round = game.tactics.roundOf(game.tactics.sample(dilemma.sight, random));
  }

  /** What a course comes to with the dice of one run. What the seat cannot see is guessed afresh each time. */
  worthOf(course: Course<State, Action>, run: number): number {
    const { tactics } = this.game;
    const { seat } = this.dilemma;
    const state = tactics.sample(tactics.sight(course.state, seat), this.random);
    const dice = new MatchedDice(this.key, run);
    let worth = 0;
    for (const [ahead, weight] of HORIZONS.entries()) {
      this.finishRound(state, this.round + ahead, dice);
      worth += weight * tactics.evaluate(state, seat);
      this.steps++;
    }
    return worth;
  }

  private finishRound(state: State, round: number, dice: MatchedDice): void {
    const { game } = this;
    for (let actor = game.actor(state); actor !== null; actor = game.actor(state)) {
      if (game.tactics.roundOf(state) > round) return;
      game.apply(state, actor === CHANCE ? dice.roll(game, state) : this.answer(state, actor));
      this.steps++;
    }
  }

  private answer(state: State, seat: string): Action {
    const { game } = this;
    const options = game.options(state);
    if (options.length === 1) return options[0];
    return quick(game, { seat, sight: game.tactics.sight(state, seat), options }, this.random);
  }
}

/** Where play-outs can hardly tell two courses apart, the rule of thumb decides; the more so in an open game. */
function standingOf({ total, regret }: Contender<unknown, unknown>, runs: number): number {
  const mean = total / runs;
  return mean - TRUST * Math.min(regret, MOST_REGRET) * (0.2 + 4 * mean * (1 - mean));
}

export interface Race {
  /** It is over when all who are left agree on so many actions. */
  wanted: number;
  /** Of the play-outs' dice. Left out, they are new. */
  key?: number;
}

/** Sequential halving: each heat has an equal share of the steps, and the worse half of the field drops out. */
export function bestCourse<State, Action>(
  game: Game<State, Action>,
  dilemma: Dilemma<Action>,
  random: Random,
  { wanted, key }: Race,
): readonly Action[] {
  let field = coursesFor(game, dilemma, COURSES, random).map((course) => ({ ...course, total: 0 }));
  const rehearsal = new Rehearsal(game, dilemma, random, key ?? random.below(2 ** 32));
  const stepsAHeat = BUDGET / Math.ceil(Math.log2(field.length));
  let runs = 0;
  const dissents = ({ actions }: Course<State, Action>): boolean =>
    actions.slice(0, wanted).some((action, index) => action !== field[0].actions[index]);
  while (field.some(dissents)) {
    for (const end = rehearsal.steps + stepsAHeat; rehearsal.steps < end; runs++)
      for (const contender of field) contender.total += rehearsal.worthOf(contender, runs);
    field.sort((a, b) => standingOf(b, runs) - standingOf(a, runs));
    field = field.slice(0, Math.ceil(field.length / 2));
  }
  return field[0].actions;
}

export const strong: Bot = (game, dilemma, random) => bestCourse(game, dilemma, random, { wanted: 1 })[0];
