// Which of a character's many plans are worth looking into, since the others' replies take long to work out.
import { distance } from '../../map/geometry';
import { NONE } from '../../state';
import type { Plan } from '../plans/activation';
import type { Survey } from '../plans/survey';

/** A plan with the others' replies in its worth. Squares of one `kind` serve much the same purpose. */
export interface Sketch extends Plan {
  readonly kind: string;
}

/** How many squares are looked into. Beyond the fewest, only while one could still beat the best so far. */
const FEWEST_SQUARES = 4;
const MOST_SQUARES = 10;
/** The best square of another kind is looked into even so, up to this many in all. */
const MOST_WITH_OTHER_KINDS = 16;

/** By its room, the post that it serves, the enemy that it is in range of, and whether it is safe. */
function kindOf(survey: Survey, cell: number): string {
  if (cell === NONE) return '';
  const { table, lore, enemies } = survey.outlook;
  const { range } = lore.dossiers[survey.piece];
  const foe = enemies.find(({ at }) => distance(table.board.grid, cell, at) <= range);
  const post = survey.chiefDutyAt(cell)?.post;
  return [table.board.roomAt[cell], post?.cells[0], foe?.index, survey.dangerAt(cell) > 0].join();
}

/** The plans that end on the likeliest squares. With `slack`, also the best of each kind that is at most so much worse. */
export function weighed(
  plans: readonly Plan[],
  survey: Survey,
  repliesAt: (cell: number) => number,
  slack = 0,
): Sketch[] {
  const squares = new Map<number, { replies: number; kind: string }>();
  const kinds = new Set<string>();
  const kept: Sketch[] = [];
  let best = -Infinity;
  function lookInto({ cell, worth }: Plan): void {
    const isLikely = squares.size < (worth > best ? MOST_SQUARES : FEWEST_SQUARES);
    if (!isLikely && (worth + slack <= best || squares.size >= MOST_WITH_OTHER_KINDS)) return;
    const kind = kindOf(survey, cell);
    if (!isLikely && kinds.has(kind)) return;
    kinds.add(kind);
    squares.set(cell, { replies: repliesAt(cell), kind });
  }

  for (const plan of plans.toSorted((a, b) => b.worth - a.worth)) {
    if (!squares.has(plan.cell)) lookInto(plan);
    const square = squares.get(plan.cell);
    if (!square) continue;
    const worth = plan.worth + square.replies;
    kept.push({ ...plan, worth, kind: square.kind });
    best = Math.max(best, worth);
  }
  return kept;
}

export const bestOf = <Kind extends Plan>(plans: readonly Kind[]): Kind | undefined =>
  plans.reduce<Kind | undefined>((best, plan) => (best && best.worth >= plan.worth ? best : plan), undefined);
