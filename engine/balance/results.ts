// How each game of a batch ended, in one number: a bit for each seat that won, then the opener's seat, then its length.
import { balancingOf, type Batch, gameFor, playerOf } from './playing';

export type Results = Int32Array;

const MOST_SEATS = 8;
const LENGTH_SHIFT = MOST_SEATS + Math.log2(MOST_SEATS);

export const hasWon = (result: number, seat: number): boolean => (result & (1 << seat)) !== 0;
/** Between rivals, the seat that `Rivalry.openerOf` gives. */
export const openerIn = (result: number): number => (result >> MOST_SEATS) % MOST_SEATS;
export const lengthIn = (result: number): number => result >> LENGTH_SHIFT;

export function resultOf(winningSeats: readonly number[], length: number, opener = 0): number {
  const rest = (length << LENGTH_SHIFT) | (opener << MOST_SEATS);
  return winningSeats.reduce((result, seat) => result | (1 << seat), rest);
}

/** 1 for each game that the first seat won, and 0 for the others. */
export function winsIn(results: Results): Uint8Array {
  return Uint8Array.from(results, (result) => Number(hasWon(result, 0)));
}

export function playForResults({ trial, first, end }: Batch): Results {
  const game = gameFor(trial);
  const balancing = balancingOf(trial);
  const play = playerOf(game, trial);
  return Int32Array.from({ length: end - first }, (_, index) => {
    const { state } = play(first + index);
    const winners = game.winners(state).map((seat) => game.seats.indexOf(seat));
    const opener = balancing.rivalry?.openerOf(game, state) ?? game.seats[0];
    return resultOf(winners, balancing.lengthOf(game, state), game.seats.indexOf(opener));
  });
}
