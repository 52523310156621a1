// What some buttons say of their options.
import { percent } from '../../../../engine/core/words';
import type { Action } from '../../../../engine/skirmish/actions';
import { oddsAfter } from '../../../../engine/skirmish/queries/odds';
import { type Play, topFrame } from '../../../../engine/skirmish/rules/play';
import { NONE } from '../../../../engine/skirmish/state';
import { injuriesText } from '../../../../engine/skirmish/text/log';
import { abilityName, pieceName } from '../../../../engine/skirmish/text/names';
import { outlookText } from './intent-words';

/** Where a die of an ability's own roll or contest is in question. */
function trialOf(play: Play, option: Action): string {
  const { ability } = play.state.uses.at(-1) ?? {};
  const succeeds = topFrame(play.state)!.kind === 'window' ? null : oddsAfter(play, [option], NONE)?.succeeds;
  return ability && typeof succeeds === 'number'
    ? `${abilityName(play.table, ability)}: ${percent(succeeds)} to work`
    : '';
}

/** What an answer in the middle of a strike leaves its victim to fear. */
export function prospectOf(play: Play, option: Action): string {
  const strike = play.state.strikes.findLast(({ status }) => status === 'pending' || status === 'hit');
  const isLive = strike && play.state.stack.some((frame) => frame.kind === 'strike');
  const odds = isLive && oddsAfter(play, [option], strike.target);
  if (!odds)
    return option.type === 'react'
      ? outlookText(play, { actions: [option], cells: [] })
      : trialOf(play, option);
  const defeat =
    odds.defeat > 0 ? `, ${percent(odds.defeat)} ${odds.victim === NONE ? 'destroyed' : 'defeated'}` : '';
  return `${odds.victim === NONE ? 'The door' : pieceName(play.table, odds.victim)}: ${percent(odds.injure)} injured${defeat}`;
}

export function forkResult({ state }: Play, piece: number): string {
  const { targets, first, before } = state.fork!;
  const after = (piece === targets[0] ? first! : state).pieces[piece];
  if (after.fate === 'defeated') return 'is defeated';
  return `takes ${injuriesText(Math.max(0, after.injuries - before.pieces[piece].injuries))}`;
}
