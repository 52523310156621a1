// What `strong` needs to search: a judgement of a position, and where play-outs pay.
import type { Effort } from '../../../core/tactics';
import type { Frame } from '../../frames';
import { topFrame } from '../../rules/play';
import { scoresOf, verdictsOf } from '../../rules/scoring';
import { NONE } from '../../state';
import type { Outlook } from '../outlook';
import { CHARACTER, TASTES } from '../tastes';

const EFFORT: Effort = {
  steps: 3000,
  courses: 4,
  // The rule of thumb has the plan behind an action, and keeps to that.
  longest: 1,
  widest: 30,
  horizons: [1],
  trust: 0.012,
  matchesGuesses: true,
};

const SEARCHED: readonly Frame['kind'][] = ['pick', 'act', 'move', 'aim'];

/** With more activations to come, the steps would not pay for one play-out of each course. */
const MOST_WAITING = 16;

/** How much the odds of winning grow with a lead of one character, as a logarithm. */
const SLOPE = 1;

/** A side's chance to win, roughly: by who is left, and more and more by the score. The runner must be known. */
export function prospectsOf(outlook: Outlook): number {
  const { state, table, lore, side } = outlook;
  if (state.outcome !== null) return state.winner === NONE ? 1 / 2 : Number(state.winner === side);
  if (state.turn === 0) return 1 / 2;
  const scores = scoresOf(verdictsOf(outlook));
  let lead = (TASTES.finale * TASTES.score * (scores[side] - scores[1 - side])) / (1 + outlook.turnsLeft);
  for (const { index, fate, injuries } of state.pieces) {
    const lost =
      fate === 'defeated' ? 1 : TASTES.wounds * Math.min(1, injuries / table.members[index].stats.tuf);
    lead += outlook.favour(index) * lore.dossiers[index].worth * (1 - lost);
  }
  return 1 / (1 + Math.exp((-SLOPE * lead) / CHARACTER));
}

/** Only in the last turn are play-outs short, and their results clear enough to stand out from the dice. */
export function effortFor({ state, turnsLeft }: Outlook): Effort | null {
  const { kind } = topFrame(state)!;
  const waiting = state.pieces.filter(({ fate, activated }) => fate === null && !activated).length;
  return turnsLeft === 0 && waiting <= MOST_WAITING && SEARCHED.includes(kind) ? EFFORT : null;
}
