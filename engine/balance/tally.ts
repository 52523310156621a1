import type { GameEvent } from '../core/game';
import { addSums, mapValues, type Sums } from './counters';
import { balancingOf, type Batch, gameFor, playerOf } from './playing';
import { creditsIn } from './rivals/fairness';

/** The games that ended in one way after one length. */
export interface Ending {
  games: number;
  /** The lowest of their numbers. */
  firstGame: number;
}

/** Whole numbers only, so that batches add up to the same in any order and any division. */
export interface Tally {
  games: number;
  /** Decisions answered, chance included. */
  actions: number;
  /** By seat. */
  wins: Record<string, number>;
  /** Between rivals, the sums of `creditsIn`. */
  credits: number[];
  /** By outcome, then by length. */
  endings: Record<string, Map<number, Ending>>;
  /** By the name of the game's counter. */
  sums: Record<string, Sums>;
}

function note(endings: Map<number, Ending>, length: number, { games, firstGame }: Ending): void {
  const known = endings.get(length) ?? { games: 0, firstGame };
  endings.set(length, { games: known.games + games, firstGame: Math.min(known.firstGame, firstGame) });
}

const added = (a: number[], b: number[]): number[] => a.map((each, index) => each + (b[index] ?? 0));

export function tallyGames({ trial, first, end }: Batch): Tally {
  const game = gameFor(trial);
  const balancing = balancingOf(trial);
  const scorer = balancing.scorerFor(game);
  const counters = Object.values(scorer.counters);
  const play = playerOf(game, trial, scorer.watch?.bind(scorer));
  const tally: Tally = {
    games: end - first,
    actions: 0,
    wins: Object.fromEntries(game.seats.map((seat) => [seat, 0])),
    credits: [],
    endings: Object.fromEntries(game.outcomes.map((outcome) => [outcome, new Map()])),
    sums: mapValues(scorer.counters, ({ sums }) => sums),
  };
  for (let gameNumber = first; gameNumber < end; gameNumber++) {
    const events: GameEvent[] = [];
    const { state, actions } = play(gameNumber, events);
    scorer.score(events, state);
    for (const counter of counters) counter.closeGame();
    tally.actions += actions;
    for (const seat of game.winners(state)) tally.wins[seat]++;
    if (balancing.rivalry) tally.credits = added(creditsIn(balancing.rivalry, game, state), tally.credits);
    note(tally.endings[game.outcome(state)!], balancing.lengthOf(game, state), {
      games: 1,
      firstGame: gameNumber,
    });
  }
  return tally;
}

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    games: a.games + b.games,
    actions: a.actions + b.actions,
    wins: mapValues(a.wins, (wins, seat) => wins + b.wins[seat]),
    credits: added(a.credits, b.credits),
    endings: mapValues(a.endings, (endings, outcome) => {
      const both = new Map(endings);
      for (const [length, ending] of b.endings[outcome]) note(both, length, ending);
      return both;
    }),
    sums: mapValues(a.sums, (sums, name) => addSums(sums, b.sums[name])),
  };
}
