// Changes outside the rules, for house rules and slips. Each is checked in full before anything is touched.
import { type Change, makeChange, refuse } from '../core/toolkit/refereeing';
import { positionFaults } from './faults';
import { round, set } from './referee/counts';
import { gate, level, reveal, turn } from './referee/rooms';
import { add, drop, give, heal, move, wound } from './referee/tokens';
import { requirePause } from './referee/words';
import { settle } from './rules/aftermath';
import { runToDecision } from './rules/machine';
import type { Play } from './rules/play';
import { cloneState, NOBODY } from './state';

/** A change to the board has its aftermath, in which a death scores for nobody. It is first tried on a copy. */
function onTheBoard(change: Change<Play>): Change<Play> {
  return (play, words) => {
    requirePause(play);
    const trial = { table: play.table, state: cloneState(play.state) };
    change(trial, words)[1]();
    settle(trial, NOBODY);
    const [fault] = positionFaults(trial);
    if (fault) refuse(`That would break a rule: ${fault}`);

    const [text, carryOut] = change(play, words);
    const carryOutAndSettle = (): void => {
      carryOut();
      settle(play, NOBODY);
    };
    return [text, carryOutAndSettle];
  };
}

const BOARD_CHANGES = { move, add, give, drop, wound, heal, reveal, turn, gate, level };

const CHANGES: Record<string, Change<Play>> = {
  ...Object.fromEntries(Object.entries(BOARD_CHANGES).map(([verb, change]) => [verb, onTheBoard(change)])),
  set,
  round,
};

/** Returns why not, if the change cannot be made. */
export function referee(play: Play, written: string): string | null {
  const refusal = makeChange(CHANGES, play, written);
  if (refusal === null) runToDecision(play);
  return refusal;
}
