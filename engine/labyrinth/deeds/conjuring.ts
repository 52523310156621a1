// Illusions, and objects that fly.
import type { Aim } from '../actions';
import { traitIn } from '../content/cards';
import { NONE } from '../rooms/board';
import { SIDES } from '../rooms/plan';
import { dispel } from '../rules/aftermath';
import { keepsLoad, mayLieOn, take } from '../rules/carrying';
import { adjacentCells, dungeonOf } from '../rules/dungeon';
import { travel } from '../rules/fates';
import { type Play, trialOf } from '../rules/play';
import { addMark, allMarks, squareOf } from '../rules/rooms';
import { isInAntiMagicZone, isOpenToMagic, lineOfSight } from '../rules/sight';
import {
  hasFreeHand,
  isCarried,
  isCharacter,
  isEmpty,
  isFigure,
  relocate,
  tokenNamed,
  tokensAt,
} from '../rules/tokens';
import { type Token, WAITING } from '../state';
import type { Deed } from './deed';

const ILLUSIONS = ['pit', 'rubble'] as const;

/** Our ruling: she can remove an illusion of hers from anywhere. */
export const illusion: Deed = {
  isMagic: true,
  aims(play, { token }) {
    const { terrain, makers } = dungeonOf(play);
    const floors = SIDES.flatMap((side) => lineOfSight(play, token, side)).filter(
      (cell) => terrain[cell] === 'floor' && isEmpty(play.state, cell) && isOpenToMagic(play, cell),
    );
    return [
      ...floors.flatMap((cell) => ILLUSIONS.map((way) => ({ cell, way }))),
      ...[...makers].flatMap(([cell, maker]) => (maker === token.index ? { cell, way: 'remove' } : [])),
    ];
  },
  perform(play, { token }, { cell, way }) {
    for (const { place, cell: at, mark } of allMarks(play))
      if ('maker' in mark && mark.maker === token.index && (mark.kind === way || at === cell))
        dispel(play, place, at, mark);
    const kind = ILLUSIONS.find((each) => each === way);
    if (!kind) return;
    addMark(play, cell!, { kind, square: squareOf(play, cell!), maker: token.index });
    play.events?.push({ type: 'illusion', kind, at: play.table.board.names[cell!], stands: true });
  },
};

/** The cells that an object reaches in so many steps of flight. */
function flightRange(play: Play, from: number, steps: number): number[] {
  const { terrain } = dungeonOf(play);
  const isClear = (cell: number): boolean =>
    !['line', 'library', 'rubble'].includes(terrain[cell]) && !isInAntiMagicZone(play, cell);
  const reached = new Set([from]);
  for (let [left, front] = [steps, [from]]; left > 0; left--) {
    front = [...new Set(front.flatMap((cell) => adjacentCells(play, cell)))].filter(
      (cell) => !reached.has(cell) && isClear(cell),
    );
    for (const cell of front) reached.add(cell);
  }
  return [...reached].slice(1);
}

/** The object is in the air, so that a Rope is no anchor for itself. */
function mayAlight(play: Play, object: Token, cell: number): boolean {
  const { mist, terrain } = dungeonOf(play);
  if (mist[cell] || terrain[cell] === 'hole') return false;
  const there = tokensAt(play.state, cell).filter((token) => !isCarried(token));
  if (there.length === 0) return mayLieOn(play, object, cell);
  if (there.length > 1 || !isFigure(play, there[0]) || !hasFreeHand(play, there[0])) return false;
  const trial = trialOf(play);
  take(trial, there[0], object);
  return keepsLoad(trial, there[0]);
}

export const telekinesis: Deed = {
  isMagic: true,
  aims(play, { token, traits }) {
    const { placeAt } = play.table.board;
    if (placeAt[token.at] === NONE) return [];
    const objects = play.state.tokens.filter(
      (each) =>
        placeAt[each.at] === placeAt[token.at] &&
        !isCarried(each) &&
        !isCharacter(play, each) &&
        isOpenToMagic(play, each.at),
    );
    return objects.flatMap((object) => {
      const aloft = trialOf(play);
      relocate(aloft.state, object, WAITING);
      return flightRange(play, object.at, traitIn(traits, 'telekinesis')!.amount)
        .filter((cell) => mayAlight(aloft, object, cell))
        .map((cell): Aim => ({ token: object.id, cell }));
    });
  },
  perform: (play, _, { token, cell }) => travel(play, tokenNamed(play.state, token!), cell!, 'telekinesis'),
};
