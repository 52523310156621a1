// What `strong` needs to search: a judgement of a position, and where play-outs pay.
import type { Effort } from '../../../core/tactics';
import type { Frame } from '../../frames';
import { topFrame } from '../../rules/play';
import { scoresOf, verdictsOf } from '../../rules/scoring';
import { NONE } from '../../state';
import type { Outlook } from '../outlook';
import { CHARACTER } from '../tastes';

/** In the last turn. */
const EFFORT: Effort = {
  steps: 4000,
  courses: 6,
  // Whole moves are proposed. Any other course is one action, and the rule of thumb goes on from there.
  longest: 1,
  widest: 30,
  horizons: [1],
  trust: 0.012,
  matchesGuesses: true,
  audition: 6,
};

const SEARCHED: readonly Frame['kind'][] = ['pick', 'act', 'move', 'aim'];

/** With more activations left in the game, the steps would pay for too few play-outs to tell luck from merit. */
const MOST_ACTIVATIONS = 20;

/** The share of a finished game's worth that goes by its margin, which tells more of a few play-outs than the result alone. */
const MARGIN = 0.2;

/** How much the odds of winning grow with a lead of one character, as a logarithm. */
const SLOPE = 1;

/** From 0 to 1: by who is left, and more and more by the score. The runner must be known. */
function leadOf(outlook: Outlook): number {
  const { state, table, lore, side } = outlook;
  const scores = scoresOf(verdictsOf(outlook));
  let lead =
    (outlook.tastes.finale * outlook.tastes.score * (scores[side] - scores[1 - side])) /
    (1 + outlook.turnsLeft);
  for (const { index, fate, injuries } of state.pieces) {
    const lost =
      fate === 'defeated'
        ? 1
        : outlook.tastes.wounds * Math.min(1, injuries / table.members[index].stats.tuf);
    lead += outlook.favour(index) * lore.dossiers[index].worth * (1 - lost);
  }
  return 1 / (1 + Math.exp((-SLOPE * lead) / CHARACTER));
}

/** A side's chance to win, roughly. */
export function prospectsOf(outlook: Outlook): number {
  const { state, side } = outlook;
  if (state.turn === 0) return 1 / 2;
  if (state.outcome === null) return leadOf(outlook);
  const result = state.winner === NONE ? 1 / 2 : Number(state.winner === side);
  return (1 - MARGIN) * result + MARGIN * leadOf(outlook);
}

/** Before the last turn, only where a character goes is worth a search. In it, so is who goes when, and whom it strikes. */
function isWeighty({ state, turnsLeft }: Outlook): boolean {
  const { kind } = topFrame(state)!;
  if (turnsLeft === 0) return SEARCHED.includes(kind);
  return kind === 'act' && !state.active!.used.includes('move');
}

/** Play-outs go to the end of the game, so they pay only once that is near. */
export function effortFor(outlook: Outlook): Effort | null {
  const { state, turnsLeft } = outlook;
  const activations = state.pieces.reduce(
    (sum, { index, fate }) => sum + (fate === null ? outlook.activationsLeft(index) : 0),
    0,
  );
  if (activations > MOST_ACTIVATIONS || !isWeighty(outlook)) return null;
  // The further off the end, the more of a play-out is luck, and the more it takes to overrule a plan.
  const turns = 1 + turnsLeft;
  return {
    ...EFFORT,
    widest: EFFORT.widest / turns,
    trust: EFFORT.trust * turns,
    horizons: [...Array<number>(turnsLeft).fill(0), 1],
  };
}
