// How each game of a batch ended, in one number: a bit for each seat that won, and above those its length.
import { balancingOf, type Batch, gameFor, playerOf } from './playing';

export type Results = Int32Array;

const MOST_SEATS = 8;

export const hasWon = (result: number, seat: number): boolean => (result & (1 << seat)) !== 0;
export const lengthIn = (result: number): number => result >> MOST_SEATS;

export function resultOf(winningSeats: readonly number[], length: number): number {
  return winningSeats.reduce((result, seat) => result | (1 << seat), length << MOST_SEATS);
}

/** 1 for each game that the first seat won, and 0 for the others. */
export function winsIn(results: Results): Uint8Array {
  return Uint8Array.from(results, (result) => Number(hasWon(result, 0)));
}

export function playForResults({ trial, first, end }: Batch): Results {
  const game = gameFor(trial);
  const play = playerOf(game, trial);
  return Int32Array.from({ length: end - first }, (_, index) => {
    const { state } = play(first + index);
    const winners = game.winners(state).map((seat) => game.seats.indexOf(seat));
    return resultOf(winners, balancingOf(trial).lengthOf(game, state));
  });
}
