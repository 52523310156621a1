// Changes outside the rules, for house rules and slips. Each is checked in full before anything is touched.
import { type Change, makeChange, refuse } from '../core/toolkit/refereeing';
import { door, level, reveal, terrain, turn } from './referee/board';
import { defeat, face, move, ready, set, skip } from './referee/pieces';
import { LAST_PHASE } from './rules/deploying';
import { runToDecision } from './rules/machine';
import { isPause, type Play, schedule } from './rules/play';
import { waitingOn } from './rules/turn';
import { SEATS } from './table';

/** A change comes between two actions, and may leave a character beaten or a side with nobody. */
function betweenActions(change: Change<Play>): Change<Play> {
  return (play, words) => {
    const { state } = play;
    if (state.turn === 0) refuse('Finish the set-up first.');
    if (!isPause(state)) refuse('Finish the action that is under way first, or undo it.');
    const [text, carryOut] = change(play, words);
    const carryOutAndSettle = (): void => {
      schedule(play, { kind: 'judge' });
      carryOut();
      // In the last phase everybody who waits activates, however they came to be waiting.
      if (state.phase === LAST_PHASE) state.quotas = SEATS.map((_, side) => waitingOn(play, side).length);
    };
    return [text, carryOutAndSettle];
  };
}

const VERBS = { move, face, set, defeat, ready, skip, door, terrain, level, reveal, turn };

const CHANGES = Object.fromEntries(
  Object.entries(VERBS).map(([verb, change]) => [verb, betweenActions(change)]),
);

/** Returns why not, if the change cannot be made. */
export function referee(play: Play, written: string): string | null {
  const refusal = makeChange(CHANGES, play, written);
  if (refusal === null) runToDecision(play);
  return refusal;
}
