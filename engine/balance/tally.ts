import { type Batch, gameFor, playerOf } from './playing';

/** Whole numbers only, so that batches add up to the same in any order and any division. */
export interface Tally {
  games: number;
  /** Decisions answered, chance included. */
  actions: number;
  outcomes: Record<string, number>;
}

export function tallyGames({ trial, first, end }: Batch): Tally {
  const game = gameFor(trial);
  const play = playerOf(game, trial);
  const outcomes = Object.fromEntries(game.outcomes.map((outcome) => [outcome, 0]));
  let actions = 0;
  for (let gameNumber = first; gameNumber < end; gameNumber++) {
    const played = play(gameNumber);
    actions += played.actions;
    outcomes[game.outcome(played.state)!]++;
  }
  return { games: end - first, actions, outcomes };
}

export function addTallies(a: Tally, b: Tally): Tally {
  const outcomes = Object.entries(a.outcomes).map(([outcome, games]) => [
    outcome,
    games + b.outcomes[outcome],
  ]);
  return { games: a.games + b.games, actions: a.actions + b.actions, outcomes: Object.fromEntries(outcomes) };
}
