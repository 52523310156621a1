// Where a move can end, among the characters as they stand.
import type { Move } from '../../frames';
import { cellsNextTo, gaitOf, mayRest, stepCost } from '../../rules/steps';
import { NONE } from '../../state';
import type { Outlook } from '../outlook';
import { WIDTH } from './ways';

export interface Stop {
  readonly cell: number;
  /** The movement that it takes, and the square that the way there begins with. */
  readonly cost: number;
  readonly first: number;
  /** The way crosses a hazard, an abyss or a drop. */
  readonly isPerilous: boolean;
}

const [FRIEND, BARRED, ABYSS] = [1, 2, 4];

function obstaclesTo({ table, state }: Outlook, mover: number, passesOver: boolean): Uint8Array {
  const marks = new Uint8Array(table.board.terrain.length);
  const { side } = table.members[mover];
  for (const { at, index } of state.pieces)
    if (at !== NONE && index !== mover)
      marks[at] = passesOver || table.members[index].side === side ? FRIEND : BARRED;
  for (const gate of state.gates) if (gate.kind === 'entry' && gate.side !== side) marks[gate.cell] = BARRED;
  for (const { cell } of state.abysses) marks[cell] |= ABYSS;
  return marks;
}

/** The cheapest safe way to each square, and a perilous one where that is cheaper. */
export function stopsOf(outlook: Outlook, move: Move): Stop[] {
  const { terrain, levels, board } = outlook.ground;
  const gait = gaitOf(outlook, move);
  const marks = obstaclesTo(outlook, move.piece, gait.flies || gait.leaps);
  const { out } = outlook.ways.stepsOn(gait);
  const drop = gait.flies ? Infinity : outlook.table.rules.fallLevels;
  const ways: Stop[] = [];
  /** One more than the least cost so far, for the safe way to each cell and then for the perilous. */
  const least = new Uint8Array(2 * terrain.length);
  const slotOf = (cell: number, isPerilous: boolean): number => 2 * cell + Number(isPerilous);

  function reach(from: number, cell: number, cost: number, first: number, wasPerilous: boolean): void {
    if (cost > move.left || cell === move.at || marks[cell] & BARRED) return;
    if (least[2 * cell] > 0 && least[2 * cell] <= cost + 1) return;
    const isPerilous =
      wasPerilous ||
      terrain[cell] === 'hazard' ||
      (marks[cell] & ABYSS) > 0 ||
      (from !== NONE && levels[from] - levels[cell] >= drop);
    const slot = slotOf(cell, isPerilous);
    if (least[slot] > 0 && least[slot] <= cost + 1) return;
    least[slot] = cost + 1;
    ways.push({ cell, cost, first, isPerilous });
  }

  for (const cell of cellsNextTo(outlook, move.piece, move.at))
    reach(move.at, cell, stepCost(outlook, gait, move.at, cell), cell, false);
  for (const { cell, cost, first, isPerilous } of ways) {
    if (cost >= move.left) continue;
    const near = board.neighbours[cell];
    for (let nth = 0; nth < near.length; nth++) {
      const step = out[cell * WIDTH + nth];
      if (step > 0) reach(cell, near[nth], cost + (move.bySquares ? 1 : step), first, isPerilous);
    }
  }
  return ways.filter(
    ({ cell, cost, isPerilous }) =>
      least[slotOf(cell, isPerilous)] === cost + 1 &&
      !(marks[cell] & FRIEND) &&
      (!gait.leaps || mayRest(outlook, gait, move.start, cell)),
  );
}
