// Deeds are judged by doing them on a copy of the position, so that whatever the rules make of them counts.
import type { Aim } from '../../actions';
import { doerOf } from '../../deeds/deed';
import { DEEDS } from '../../deeds/deeds';
import { NONE } from '../../rooms/board';
import { settle } from '../../rules/aftermath';
import { spend } from '../../rules/fates';
import { whoIsAsked } from '../../rules/machine';
import type { Play } from '../../rules/play';
import { isInAntiMagicZone } from '../../rules/sight';
import { cardOf, relocate } from '../../rules/tokens';
import { cloneState, type State, type Token } from '../../state';
import type { Figure, Outlook } from '../outlook';
import type { Act } from './planner';

/** The position with a character on a cell, where it need not stand yet. */
function posed({ table, state }: Outlook, token: Token, cell: number): Play {
  const copy = cloneState(state);
  if (cell !== token.at) relocate(copy, token, cell);
  return { table, state: copy };
}

/** What a deed could be aimed at from a cell. */
export function aimsAt(
  outlook: Outlook,
  { token }: Figure,
  cell: number,
  { deed, source }: Act,
): readonly Aim[] {
  const play = cell === token.at ? outlook : posed(outlook, token, cell);
  const isMagic = DEEDS[deed].isMagic || (source !== undefined && cardOf(play, source).magic);
  if (isMagic && isInAntiMagicZone(play, cell)) return [];
  return DEEDS[deed].aims(play, doerOf(play, token.index, source?.index ?? NONE));
}

/** The position after a deed is done so many times, or null if somebody would have a choice to make first. */
export function after(outlook: Outlook, { token }: Figure, cell: number, act: Act, times = 1): State | null {
  const play = posed(outlook, token, cell);
  const { state } = play;
  const doer = doerOf(play, token.index, act.source?.index ?? NONE);
  if (doer.source && cardOf(play, doer.source).once) spend(play, doer.token, doer.source);
  for (let left = times; left > 0; left--) DEEDS[act.deed].perform(play, doer, act.aim ?? {});
  // The same rooms as ever before need no new dungeon.
  state.rooms = outlook.lore.atlasOf(state).rooms;
  if (state.stack.length > outlook.state.stack.length && whoIsAsked(play) !== null) return null;
  settle(play, outlook.seat);
  return state;
}

/** What a deed done on a cell gains the seat, beyond having the character there. */
export function gainOf(outlook: Outlook, figure: Figure, cell: number, act: Act, times = 1): number {
  const state = after(outlook, figure, cell, act, times);
  if (!state) return 0;
  const walked = outlook.valueOf(figure, cell) - outlook.valueOf(figure);
  const scored = state.hands[outlook.seat].points - outlook.state.hands[outlook.seat].points;
  const victory = scored > 0 ? outlook.gainOf(scored) - scored : 0;
  return outlook.on(state).standing - outlook.standing - walked + victory;
}
