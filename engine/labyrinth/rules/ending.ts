import { GONE, type Outcome } from '../state';
import type { Play } from './play';
import { scoreOf } from './scoring';
import { isCharacter } from './tokens';

/** Face up or down, wounded or not. */
export function hasCharacters(play: Play, seat: number): boolean {
  return play.state.tokens.some(
    (token) => token.owner === seat && token.at !== GONE && isCharacter(play, token),
  );
}

/** The seats with the highest score. */
export function leadersOf(play: Play): number[] {
  const scores = play.table.seats.map((_, seat) => scoreOf(play, seat));
  return [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
}

export function winnersOf(play: Play): string[] {
  return play.state.outcome === null ? [] : leadersOf(play).map((seat) => play.table.seats[seat].id);
}

export type Judge = (play: Play) => boolean;

/** Why the game ends with the turn that is just over, if it does. */
export function outcomeAfterTurn(play: Play, endsRound: boolean, isDeadlocked: Judge): Outcome | null {
  const { table, state } = play;
  if (state.decisive && new Set(leadersOf(play).map((seat) => table.seats[seat].colour)).size === 1)
    return 'victory';
  if (!table.seats.some(({ role }, seat) => role !== 'blocker' && hasCharacters(play, seat)))
    return 'emptied';
  if (!endsRound) return null;
  if (state.round > state.stirredIn && isDeadlocked(play)) return 'deadlock';
  if (state.round - state.stirredIn >= table.rules.quietRounds) return 'stalemate';
  return state.round >= table.rules.roundLimit ? 'timeout' : null;
}

export function endGame(play: Play, outcome: Outcome): void {
  play.state.outcome = outcome;
  play.events?.push({ type: 'ended', outcome, winners: winnersOf(play) });
}
