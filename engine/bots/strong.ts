// A search that plays each likely course out for a few rounds, on the same dice, and keeps the best.
import { CHANCE, type Game } from '../core/game';
import { Random } from '../core/random';
import type { Effort } from '../core/tactics';
import type { Bot, Dilemma } from './bots';
import { type Course, coursesFor } from './courses';
import { keepTo, nextIntended } from './intentions';
import { MatchedDice } from './matched-dice';
import { bestRated, quick } from './quick';

/** The most points of a course's regret that count against it. */
const MOST_REGRET = 10;
/** The least that a play-out gains by turning a loss into a draw, or a draw into a win. */
const RESCUE = 0.25;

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
    private readonly effort: Effort,
    private readonly random: Random,
    private readonly key: number,
  ) {
    this.round = game.tactics.roundOf(game.tactics.sample(dilemma.sight, random));
  }

  /** What a course comes to with the dice of one run. What the seat cannot see is guessed afresh each time. */
  worthOf(course: Course<State, Action>, run: number): number {
    const { tactics } = this.game;
    const { seat } = this.dilemma;
    const whims = this.effort.matchesGuesses ? Random.seeded(this.key, run) : this.random;
    const state = tactics.sample(tactics.sight(course.state, seat), whims);
    const dice = new MatchedDice(this.key, run);
    let worth = 0;
    for (const [ahead, weight] of this.effort.horizons.entries()) {
      this.finishRound(state, this.round + ahead, dice, whims);
      worth += weight * tactics.evaluate(state, seat);
      this.steps++;
    }
    return worth;
  }

  private finishRound(state: State, round: number, dice: MatchedDice, whims: Random): void {
    const { game } = this;
    for (let actor = game.actor(state); actor !== null; actor = game.actor(state)) {
      if (game.tactics.roundOf(state) > round) return;
      game.apply(state, actor === CHANCE ? dice.roll(game, state) : this.answer(state, actor, whims));
      this.steps++;
    }
  }

  private answer(state: State, seat: string, whims: Random): Action {
    const { game } = this;
    const options = game.options(state);
    if (options.length === 1) return options[0];
    return quick(game, { seat, sight: game.tactics.sight(state, seat), options }, whims);
  }
}

/** Where play-outs can hardly tell two courses apart, the rule of thumb decides; the more so in an open game. */
function standingOf({ total, regret }: Contender<unknown, unknown>, runs: number, trust: number): number {
  const mean = total / runs;
  return mean - trust * Math.min(regret, MOST_REGRET) * (0.2 + 4 * mean * (1 - mean));
}

/** The first course, and those that save a game which it loses, each with its total for so many runs. */
function auditioned<State, Action>(
  rehearsal: Rehearsal<State, Action>,
  [first, ...others]: readonly Contender<State, Action>[],
  runs: number,
): Contender<State, Action>[] {
  const marks = Array.from({ length: runs }, (_, run) => rehearsal.worthOf(first, run));
  const rivals = others.flatMap((course) => {
    const known: number[] = [];
    const worthIn = (run: number): number => (known[run] ??= rehearsal.worthOf(course, run));
    if (!marks.some((mark, run) => mark < 1 - RESCUE && worthIn(run) > mark + RESCUE)) return [];
    return { ...course, total: marks.reduce((sum, _, run) => sum + worthIn(run), 0) };
  });
  return [{ ...first, total: marks.reduce((sum, mark) => sum + mark, 0) }, ...rivals];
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
  const effort = game.tactics.effortFor(dilemma.sight, dilemma.options);
  if (!effort) {
    const { ponder, rate } = game.tactics;
    return [bestRated(dilemma.options, (ponder ?? rate)(dilemma.sight, dilemma.options, random))];
  }
  let field = coursesFor(game, dilemma, effort, random).map((course) => ({ ...course, total: 0 }));
  const rehearsal = new Rehearsal(game, dilemma, effort, random, key ?? random.below(2 ** 32));
  let runs = field.length > 1 ? (effort.audition ?? 0) : 0;
  if (runs > 0) field = auditioned(rehearsal, field, runs);
  const stepsAHeat = (effort.steps - rehearsal.steps) / Math.ceil(Math.log2(field.length));
  const dissents = ({ actions }: Course<State, Action>): boolean =>
    actions.slice(0, wanted).some((action, index) => action !== field[0].actions[index]);
  while (field.some(dissents)) {
    for (const end = rehearsal.steps + stepsAHeat; rehearsal.steps < end; runs++)
      for (const contender of field) contender.total += rehearsal.worthOf(contender, runs);
    field.sort((a, b) => standingOf(b, runs, effort.trust) - standingOf(a, runs, effort.trust));
    field = field.slice(0, Math.ceil(field.length / 2));
  }
  return field[0].actions;
}

export const strong: Bot = (game, dilemma, random) => {
  if (!game.tactics.propose) return bestCourse(game, dilemma, random, { wanted: 1 })[0];
  return (
    nextIntended(game, dilemma) ??
    keepTo(game, dilemma, bestCourse(game, dilemma, random, { wanted: Infinity }), random)
  );
};
