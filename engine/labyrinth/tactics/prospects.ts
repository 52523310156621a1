// What `strong` needs beside the rule of thumb: a judgement of a position, and where to think.
import { sum } from '../../core/numbers';
import type { Effort } from '../../core/tactics';
import { leadersOf } from '../rules/ending';
import { topFrame } from '../rules/play';
import { isCharacter } from '../rules/tokens';
import { type Hand, type State, WAITING } from '../state';
import { standsStill } from './last-resort';
import type { Lore } from './lore';
import { Figure, Outlook } from './outlook';
import { TASTES } from './tastes';

const EFFORT: Effort = {
  steps: 600,
  courses: 4,
  // A course is a deed and its doer. The rule of thumb has the plan behind it, and keeps to that.
  longest: 1,
  widest: 0.15,
  // The end of this turn, and of the next seat's.
  horizons: [0.3, 0.7],
  trust: 0.03,
  matchesGuesses: true,
};

/** With three or four teams on the board, each step takes longer. */
const CROWDED_EFFORT: Effort = { ...EFFORT, steps: 360 };

/** How much the odds of winning grow with each point of a lead, as a logarithm. */
const SLOPE = 0.7;
const JUMP_CARD = 0.04;
/** The share of its worth that a character has while it lies face down. */
const ASLEEP = 0.8;

/** Its action cards count for as much as they are higher than usual. */
function worthOfHand({ table }: Lore, { combatCards, actionCards, jumpCards }: Hand): number {
  const usual = sum(table.rules.actionCards) / table.rules.actionCards.length;
  return (
    TASTES.card * sum(combatCards.map((value) => value * value)) +
    TASTES.point * sum(actionCards.map((value) => value - usual)) +
    JUMP_CARD * jumpCards
  );
}

/** A seat's chance to win, roughly. Nothing in the state may be unseen. */
export function prospectsOf(lore: Lore, state: State, seat: number): number {
  const { table } = lore;
  if (state.outcome !== null) return Number(leadersOf({ table, state }).includes(seat));
  if (state.round === 0) return 1 / 2;
  const outlook = new Outlook(lore, state, seat, 1);
  let lead =
    outlook.standing +
    sum(state.hands.map((hand, owner) => outlook.weightOf(owner) * worthOfHand(lore, hand)));
  for (const token of state.tokens) {
    if (token.at !== WAITING || !isCharacter(outlook, token)) continue;
    const { cells } = table.board.places[token.place];
    lead += ASLEEP * outlook.valueOf(new Figure(outlook, token, []), cells[cells.length >> 1]);
  }
  return 1 / (1 + Math.exp(-SLOPE * lead));
}

/** All else either carries out a plan, or is a mix that play-outs of the same rule of thumb could not improve. */
export function effortFor(state: State): Effort | null {
  const { kind } = topFrame(state)!;
  if (kind !== 'act' && kind !== 'action-card') return null;
  // The last resort is a search of its own, and too dear to make in every play-out.
  if (standsStill(state, 1)) return null;
  return state.hands.length > 2 ? CROWDED_EFFORT : EFFORT;
}
