// What is impossible about a state.
import { isBarred } from './map/terrain';
import { idOf, pieceAt } from './rules/pieces';
import { groundOf, isPause, type Play } from './rules/play';
import { NONE } from './state';

export function faultsOf(play: Play): string[] {
  const { state } = play;
  if (!isPause(state)) return [];
  const unfinished = state.uses.length + state.strikes.length + state.dice.length > 0 || state.fork !== null;
  const misplaced = state.pieces.filter(
    ({ at, index, halted }) =>
      halted || (at !== NONE && (pieceAt(state, at, index) || isBarred(groundOf(play).terrain[at]))),
  );
  return [
    ...(unfinished ? ['An action is half done.'] : []),
    ...misplaced.map(({ index }) => `${idOf(play, index)} cannot be where it is.`),
  ];
}
