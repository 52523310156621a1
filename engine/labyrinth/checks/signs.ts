// Whether a written plan can be read.
import { cellAt, cellName } from '../../core/grid';
import { error, pointer, type Problem } from '../../core/problems';
import { count, listOf } from '../../core/words';
import { EDGE_BY_SIGN, PLAN_SIZE, ROOM_GRID, ROOM_SIZE, TERRAIN_BY_SIGN } from '../rooms/plan';

/** The square that a sign stands for, or lies beside. */
function squareNear(line: number, column: number): string {
  const [x, y] = [column, line].map((index) => Math.min(Math.floor(index / 2), ROOM_SIZE - 1));
  return cellName(ROOM_GRID, cellAt(ROOM_GRID, x, y));
}

/** Corners mean nothing, so anything may stand there. */
function signFault(sign: string, line: number, column: number): string | null {
  const kind = ['corner', 'edge', 'square'][(line % 2) + (column % 2)];
  const cell = squareNear(line, column);
  if (kind === 'square' && !TERRAIN_BY_SIGN.has(sign))
    return `has “${sign}” on ${cell}. A square is one of ${[...TERRAIN_BY_SIGN.keys()].join(' ')}`;
  if (kind !== 'edge' || EDGE_BY_SIGN.has(sign)) return null;
  const known = [...EDGE_BY_SIGN.keys()].map((each) => (each === ' ' ? 'a space' : `“${each}”`));
  return `has “${sign}” on an edge of ${cell}. An edge is ${listOf(known, 'or')}`;
}

export function signProblems(plan: readonly string[], path: string, subject: string): Problem[] {
  if (plan.length !== PLAN_SIZE)
    return [
      error(
        'plan-size',
        path,
        `${subject} has a plan of ${count(plan.length, 'line')}, but needs ${PLAN_SIZE}.`,
      ),
    ];
  return plan.flatMap((text, line) => {
    const [signs, at] = [[...text], pointer(path, line)];
    if (signs.length !== PLAN_SIZE) {
      const message = `${subject} has ${count(signs.length, 'sign')} in line ${line + 1} of its plan, but needs ${PLAN_SIZE}, spaces included.`;
      return error('plan-size', at, message);
    }
    return signs.flatMap((sign, column) => {
      const fault = signFault(sign, line, column);
      return fault
        ? { ...error('unknown-sign', at, `${subject} ${fault}.`), cell: squareNear(line, column) }
        : [];
    });
  });
}
