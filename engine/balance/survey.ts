// A study in which each numbered game has a set-up of its own, such as another pair of teams.
import type { Game } from '../core/game';
import type { StateOf } from './balancing';
import type { Shift } from './crew';
import { unlessRandom } from './findings';
import { gather, lacking, nothingToStudy } from './gathering';
import { balancingOf, type Batch, gameFor, playerOf, type Trial } from './playing';
import type { Study } from './report';
import { caveatFor } from './reporting';

export type SurveyId = 'matchups' | 'roles' | 'worth';

export type Results = Pick<Study, 'breakdowns' | 'findings'>;

/** A survey of one trial. */
export interface Plan<Rules extends Game = Game> {
  /** How many sums it keeps. They must be whole numbers, so that batches add up to the same in any division. */
  readonly size: number;
  gameAt(gameNumber: number): Rules;
  record(sums: Float64Array, gameNumber: number, game: Rules, end: StateOf<Rules>): void;
  analyse(sums: Float64Array, games: number): Results;
}

export interface Survey<Rules extends Game = Game> {
  /** Takes the trial's own game. A sentence in place of a plan says why there is nothing to study. */
  planFor(game: Rules): Plan<Rules> | string;
}

interface Sums {
  games: number;
  sums: Float64Array;
}

const SUBJECTS: Record<SurveyId, string> = {
  matchups: 'ready teams to match',
  roles: 'attacker and defender',
  worth: 'prices to weigh',
};

const plans = new WeakMap<Game, Partial<Record<SurveyId, Plan | string>>>();

/** The batches of one trial share a plan, and with it the games that it has laid out. */
function planFor(trial: Trial, id: SurveyId): Plan | string {
  const game = gameFor(trial);
  if (!plans.has(game)) plans.set(game, {});
  return (plans.get(game)![id] ??= balancingOf(trial).surveys![id]!.planFor(game));
}

export function tallySurvey({ trial, first, end, id }: Batch & { id: SurveyId }): Sums {
  const plan = planFor(trial, id) as Plan;
  const sums = new Float64Array(plan.size);
  for (let gameNumber = first; gameNumber < end; gameNumber++) {
    const game = plan.gameAt(gameNumber);
    plan.record(sums, gameNumber, game, playerOf(game, trial)(gameNumber).state);
  }
  return { games: end - first, sums };
}

/** The study plays `games` in all. */
export function surveying(
  id: SurveyId,
): (trial: Trial, games: number, shift: Shift, onProgress?: (soFar: Study) => void) => Promise<Study | null> {
  return async (trial, games, shift, onProgress) => {
    if (!balancingOf(trial).surveys?.[id]) return lacking(trial, `no-${id}`, SUBJECTS[id]);
    const plan = planFor(trial, id);
    if (typeof plan === 'string') return nothingToStudy(trial, `no-${id}`, plan);
    const play = (first: number, end: number): Promise<Sums> =>
      shift.crew.work('survey', { trial, first, end, id });
    const add = (a: Sums, b: Sums): Sums => ({
      games: a.games + b.games,
      sums: a.sums.map((sum, slot) => sum + b.sums[slot]),
    });
    const write = (total: Sums): Study => {
      const { breakdowns, findings } = plan.analyse(total.sums, total.games);
      return {
        games: total.games,
        caveat: caveatFor(trial.bots),
        breakdowns,
        findings: unlessRandom(trial.bots, findings),
      };
    };
    return gather({ play, add, write }, games, shift, onProgress);
  };
}
