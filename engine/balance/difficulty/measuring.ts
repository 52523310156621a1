// How a scenario's difficulty or fairness is measured, and how to tell that a figure still holds.
import { hashOf } from '../../core/hash';
import { type Episode, type EpisodeLookup, lookUpIn } from '../../core/ruleset';
import { capitalised } from '../../core/words';
import { rulesetOf } from '../../episodes';
import { subjectOf } from '../changes';
import { type Crew, inBatches } from '../crew';
import type { Pace } from '../pace';
import { balancingOf, gameFor, playerOf, type Trial } from '../playing';
import { lengthIn } from '../results';
import { creditsFor, sidesToTune, totalOf, type TunedSide } from '../tuning/sides';
import { BUNDLED_FIGURES, type BundledFigure } from './bundled';
import { type Measurement, MEASURING_BOT } from './grades';

const SEED = 1;

/** For a bundled scenario, for one of the user's while they look at it, and to tell that a figure is stale. */
const GAMES: Record<Pace, { bundled: number; own: number; opening: number }> = {
  brisk: { bundled: 2000, own: 400, opening: 24 },
  steady: { bundled: 400, own: 200, opening: 1 },
  leisurely: { bundled: 100, own: 100, opening: 1 },
};

export const measuringGames = (trial: Trial): (typeof GAMES)[Pace] => GAMES[balancingOf(trial).pace];

/** The scenario as it is written, in the game's first way of playing. */
export function difficultyTrial(episode: Episode, scenario: string, lookUp: EpisodeLookup): Trial {
  const ruleset = rulesetOf(episode);
  const setup = { episode: episode.id, scenario, mode: ruleset.modes[0], seed: SEED };
  const content = ruleset.contentFor(setup, lookUp);
  const { seats } = gameFor({ content, setup });
  return { content, setup, bots: Object.fromEntries(seats.map((seat) => [seat, MEASURING_BOT])) };
}

const WORDS = 'title name epithet description text flavour label labels story author version licence credits';
const PICTURES = 'emblem art face cover colour theme';
const PRESENTATION = new Set(`${WORDS} ${PICTURES}`.split(' '));

/** Stays the same when only words and pictures change. */
export function playFingerprint(trial: Trial): string {
  // A number counts under any key: a deck may hold three of a card whose id is “story”.
  const inPlay = (key: string, value: unknown): unknown =>
    PRESENTATION.has(key) && typeof value !== 'number' ? undefined : value;
  return hashOf(JSON.stringify(trial, inPlay));
}

/** The length and the outcome of the first games, where almost any change to the rules or the bot shows. */
export function openingOf(trial: Trial): string {
  const game = gameFor(trial);
  const play = playerOf(game, trial);
  const endings = Array.from({ length: measuringGames(trial).opening }, (_, gameNumber) => {
    const { state, actions } = play(gameNumber);
    return [actions, game.outcome(state)];
  });
  return hashOf(JSON.stringify(endings));
}

const toHundredths = (value: number): number => Math.round(100 * value) / 100;

export async function measure(trial: Trial, games: number, crew: Crew): Promise<Measurement> {
  const results = new Int32Array(games);
  await inBatches(games, { crew }, async (first, end) => {
    results.set(await crew.work('results', { trial, first, end }), first);
  });
  const { rivalry, lengthUnit } = balancingOf(trial);
  const all = sidesToTune(subjectOf(trial));
  const winsOf = (side: TunedSide): number => toHundredths(totalOf(creditsFor(side, results)));
  if (!rivalry) return { games, wins: winsOf(all[0]) };
  const role = all.find(({ isRole }) => isRole);
  const length = results.reduce((sum, result) => sum + lengthIn(result), 0);
  return {
    games,
    // By colour, since a figure outlives a new name.
    sides: all
      .filter((side) => side !== role)
      .map((side) => ({ name: capitalised(side.id), wins: winsOf(side) })),
    ...(role && { role: { name: `the ${role.id}`, wins: winsOf(role) } }),
    length: { unit: lengthUnit, mean: toHundredths(length / games) },
  };
}

export function difficultyTrials(episodes: readonly Episode[]): Trial[] {
  return episodes.flatMap((episode) =>
    rulesetOf(episode)
      .scenarios(episode)
      .map(({ id }) => difficultyTrial(episode, id, lookUpIn(episodes))),
  );
}

/** A bundled scenario's figure, unless its content, the rules or the bot have changed since. */
export function currentFigureOf(trial: Trial): BundledFigure | undefined {
  const fingerprint = playFingerprint(trial);
  const figure = BUNDLED_FIGURES.find((each) => each.fingerprint === fingerprint);
  return figure && figure.opening === openingOf(trial) ? figure : undefined;
}

export async function measureBundled(trial: Trial, crew: Crew): Promise<BundledFigure> {
  const { episode, scenario } = trial.setup;
  const measurement = await measure(trial, measuringGames(trial).bundled, crew);
  return {
    episode,
    scenario,
    ...measurement,
    fingerprint: playFingerprint(trial),
    opening: openingOf(trial),
  };
}
