// The ways to get from one square to another.
import { NO_CELL } from '../../core/grid';
import { traitIn } from '../content/cards';
import { edgeOf, opposite, SIDES } from '../rooms/plan';
import { FOOTINGS } from '../rooms/terrain';
import { adjacentCells, dungeonOf } from '../rules/dungeon';
import { spend, travel } from '../rules/fates';
import { canFinish, moveOf } from '../rules/moving';
import { changeHand, type Play, schedule, trialOf } from '../rules/play';
import { isOpenToMagic } from '../rules/sight';
import { cardOf, figuresAt, isEmpty, isStanding } from '../rules/tokens';
import { isExit, mayEscape, stopAt, type Walker, walkerOf } from '../rules/walker';
import type { Token } from '../state';
import { atCells, type Deed, onlyIf } from './deed';

export const move: Deed = {
  isAimless: true,
  aims: (play, { token }) => onlyIf(canFinish(play, moveOf(token, cardOf(play, token).speed))),
  perform: (play, { token }) => schedule(play, moveOf(token, cardOf(play, token).speed)),
};

export const stride: Deed = {
  isAimless: true,
  aims(play, { token, source, traits }) {
    const trial = trialOf(play);
    if (source && cardOf(play, source).once) spend(trial, token, source);
    return onlyIf(canFinish(trial, moveOf(token, traitIn(traits, 'stride')!.amount, true)));
  },
  perform: (play, { token, traits }) =>
    schedule(play, moveOf(token, traitIn(traits, 'stride')!.amount, true)),
};

/** Our ruling: nobody jumps into water to swim, or onto a character on an exit. */
function mayLand(play: Play, walker: Walker, cell: number): boolean {
  if (!isExit(play, walker.token, cell)) return stopAt(play, walker, cell, false) === 'safe';
  return mayEscape(play, walker.token) && figuresAt(play, cell).length === 0;
}

/** Where a jump from a cell over so many obstacles can end. */
export function landingsFrom(play: Play, walker: Walker, from: number, obstacles: number): number[] {
  const { terrain } = dungeonOf(play);
  const isJumpable = (cell: number): boolean => {
    const footing = FOOTINGS[terrain[cell]];
    if (footing !== 'obstacle' && (footing !== 'bridge' || !walker.isHeavy)) return false;
    return figuresAt(play, cell).every(({ index }) => index === walker.token.index) && cell !== from;
  };
  const landings = new Set<number>();
  let crossed = cardOf(play, walker.token).speed > 0 ? adjacentCells(play, from).filter(isJumpable) : [];
  for (let left = obstacles; left > 0 && crossed.length > 0; left--) {
    const beyond = [...new Set(crossed.flatMap((cell) => adjacentCells(play, cell)))];
    for (const cell of beyond) if (cell !== from && mayLand(play, walker, cell)) landings.add(cell);
    crossed = beyond.filter(isJumpable);
  }
  return [...landings];
}

export const jump: Deed = {
  aims(play, { token }) {
    const { hands, turn } = play.state;
    return hands[turn.seat].jumpCards > 0
      ? atCells(landingsFrom(play, walkerOf(play, token), token.at, 1))
      : [];
  },
  perform(play, { token }, { cell }) {
    const { hands, turn } = play.state;
    changeHand(play.state, turn.seat, { jumpCards: hands[turn.seat].jumpCards - 1 });
    travel(play, token, cell!, 'jump');
  },
};

export const leap: Deed = {
  aims: (play, { token, traits }) =>
    atCells(landingsFrom(play, walkerOf(play, token), token.at, traitIn(traits, 'leap')!.amount)),
  perform: (play, { token }, { cell }) => travel(play, token, cell!, 'jump'),
};

/** The squares that only a single or a double wall parts from a cell. An arrow slit is a wall. */
export function behindWalls(play: Play, cell: number): number[] {
  const { terrain, edges } = dungeonOf(play);
  return SIDES.flatMap((side) => {
    const far = play.table.board.beyond[edgeOf(cell, side)];
    if (far === NO_CELL || FOOTINGS[terrain[far]] === 'none') return [];
    const between = [edges[edgeOf(cell, side)], edges[edgeOf(far, opposite(side))]];
    return between.includes('gate') || between.every((edge) => edge === 'open') ? [] : far;
  });
}

/** Whether a single step, of whatever kind, may safely end on a cell. */
export function mayStepOnto(play: Play, token: Token, cell: number): boolean {
  if (!isExit(play, token, cell)) return stopAt(play, walkerOf(play, token), cell, true) === 'safe';
  return mayEscape(play, token) && !figuresAt(play, cell).some((figure) => isStanding(play, figure));
}

export const wallWalk: Deed = {
  aims: (play, { token }) =>
    atCells(behindWalls(play, token.at).filter((cell) => mayStepOnto(play, token, cell))),
  perform: (play, { token }, { cell }) => travel(play, token, cell!, 'wall-walk'),
};

/** Our ruling: a starting line is no room, so nobody teleports from one. */
export const teleport: Deed = {
  aims(play, { token }) {
    const { places, placeAt } = play.table.board;
    const { terrain } = dungeonOf(play);
    const cells = (places[placeAt[token.at]]?.neighbours ?? []).flatMap((place) => places[place].cells);
    return atCells(
      cells.filter(
        (cell) => terrain[cell] === 'floor' && isEmpty(play.state, cell) && isOpenToMagic(play, cell),
      ),
    );
  },
  perform: (play, { token }, { cell }) => travel(play, token, cell!, 'teleport'),
};
