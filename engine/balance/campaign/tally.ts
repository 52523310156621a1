// Bots play whole campaigns, and each chapter is a slot in the counters.
import type { Game } from '../../core/game';
import type { Setup } from '../../core/ruleset';
import { addSums, Counter, mapValues, type Sums } from '../counters';
import { balancingOf, type Batch, gameFor, playerOf } from '../playing';

/** After this many failures at one chapter, the campaign is given up. */
export const MOST_TRIES = 5;

/** `won`, `wonAlone` and `wonBoth` are about the first try. Alone is the same game with nothing carried over. */
const COUNTERS = ['reached', 'won', 'wonAlone', 'wonBoth', 'tries', 'length', 'cleared'] as const;
export type ChapterCounter = (typeof COUNTERS)[number];

export interface CampaignTally {
  campaigns: number;
  chapters: Record<ChapterCounter, Sums>;
  /** In the order of the game's baggage. */
  baggage: Sums[];
}

export function tallyCampaigns({ trial, first, end, setups }: Batch & { setups: Setup[] }): CampaignTally {
  const balancing = balancingOf(trial);
  const campaigning = balancing.campaigning!;
  const games = setups.map((setup) => gameFor({ ...trial, setup }));
  const named = Object.fromEntries(COUNTERS.map((name) => [name, new Counter(games.length)]));
  const counts = named as Record<ChapterCounter, Counter>;
  const baggage = campaigning.baggage.map(() => new Counter(games.length));
  const counters = [...Object.values(counts), ...baggage];

  /** Gives the end of the try that moved the campaign on, if one did. */
  const playChapter = (game: Game, chapter: number, campaign: number): unknown => {
    // Each try has a seed of its own, and the very first is the plain trial's.
    const play = (rules: Game, failures: number): unknown => {
      const seed = trial.setup.seed + chapter + failures * games.length;
      return playerOf(rules, { ...trial, setup: { ...trial.setup, seed } })(campaign).state;
    };
    const isWon = (state: unknown): number => Number(game.winners(state).includes(game.seats[0]));

    let state = play(game, 0);
    const [won, wonAlone] = [isWon(state), isWon(chapter === 0 ? state : play(games[chapter], 0))];
    counts.reached.add(chapter);
    counts.won.add(chapter, won);
    counts.wonAlone.add(chapter, wonAlone);
    counts.wonBoth.add(chapter, won * wonAlone);
    for (let tries = 1; ; state = play(game, tries++)) {
      counts.tries.add(chapter);
      counts.length.add(chapter, balancing.lengthOf(game, state));
      if (campaigning.movesOn(game, state)) return state;
      if (tries === MOST_TRIES) return undefined;
    }
  };

  for (let campaign = first; campaign < end; campaign++) {
    for (let chapter = 0, game = games[0]; ; chapter++) {
      const state = playChapter(game, chapter, campaign);
      if (state === undefined) break;
      counts.cleared.add(chapter);
      if (chapter === games.length - 1) break;
      campaigning.baggage.forEach((each, index) =>
        baggage[index].add(chapter + 1, each.amountIn(game, state)),
      );
      game = campaigning.following(games[chapter + 1], game, state);
    }
    for (const counter of counters) counter.closeGame();
  }
  return {
    campaigns: end - first,
    chapters: mapValues(counts, ({ sums }) => sums),
    baggage: baggage.map(({ sums }) => sums),
  };
}

export function addCampaignTallies(a: CampaignTally, b: CampaignTally): CampaignTally {
  return {
    campaigns: a.campaigns + b.campaigns,
    chapters: mapValues(a.chapters, (sums, name) => addSums(sums, b.chapters[name])),
    baggage: a.baggage.map((sums, index) => addSums(sums, b.baggage[index])),
  };
}
