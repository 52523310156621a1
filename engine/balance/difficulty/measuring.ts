// How a scenario's difficulty is measured, and how to tell that a figure still holds.
import { hashOf } from '../../core/hash';
import { type Episode, type EpisodeLookup, lookUpIn } from '../../core/ruleset';
import { rulesetOf } from '../../episodes';
import { type Crew, inBatches } from '../crew';
import { gameFor, playerOf, type Trial } from '../playing';
import { BUNDLED_FIGURES, type BundledFigure } from './bundled';
import { type Measurement, MEASURING_BOT } from './grades';

const MODE = 'solo';
const SEED = 1;
const BUNDLED_GAMES = 2000;
const OPENING_GAMES = 24;

/** Null for a game that is not played alone, since then the other players are the difficulty. */
export function difficultyTrial(episode: Episode, scenario: string, lookUp: EpisodeLookup): Trial | null {
  const ruleset = rulesetOf(episode);
  if (!ruleset.modes.includes(MODE)) return null;
  const setup = { episode: episode.id, scenario, mode: MODE, seed: SEED };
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
  const endings = Array.from({ length: OPENING_GAMES }, (_, gameNumber) => {
    const { state, actions } = play(gameNumber);
    return [actions, game.outcome(state)];
  });
  return hashOf(JSON.stringify(endings));
}

export async function measure(trial: Trial, games: number, crew: Crew): Promise<Measurement> {
  let wins = 0;
  await inBatches(games, { crew }, async (first, end) => {
    for (const won of await crew.work('wins', { trial, first, end })) wins += won;
  });
  return { games, wins };
}

export function difficultyTrials(episodes: readonly Episode[]): Trial[] {
  return episodes.flatMap((episode) =>
    rulesetOf(episode)
      .scenarios(episode)
      .flatMap(({ id }) => difficultyTrial(episode, id, lookUpIn(episodes)) ?? []),
  );
}

/** A bundled scenario's figure, unless its content, the rules or the bot have changed since. */
export function currentFigureOf(trial: Trial): BundledFigure | undefined {
  const fingerprint = playFingerprint(trial);
  const figure = BUNDLED_FIGURES.find((each) => each.fingerprint === fingerprint);
  return figure?.opening === openingOf(trial) ? figure : undefined;
}

export async function measureBundled(trial: Trial, crew: Crew): Promise<BundledFigure> {
  const { episode, scenario } = trial.setup;
  const measurement = await measure(trial, BUNDLED_GAMES, crew);
  return {
    episode,
    scenario,
    ...measurement,
    fingerprint: playFingerprint(trial),
    opening: openingOf(trial),
  };
}
