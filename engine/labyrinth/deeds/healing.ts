import { adjacentCells, dungeonOf } from '../rules/dungeon';
import { heal as mend } from '../rules/fates';
import type { Play } from '../rules/play';
import { isInAntiMagicZone } from '../rules/sight';
import { figuresAt, isWounded, tokenNamed } from '../rules/tokens';
import type { Token } from '../state';
import { atTokens, type Deed, figuresBeside, onlyIf } from './deed';

/** Our ruling: unwounded characters never share a square, so nobody gets up beside one. */
function canGetUp(play: Play, token: Token): boolean {
  return figuresAt(play, token.at).every(isWounded);
}

export const heal: Deed = {
  aims: (play, { token }) =>
    atTokens(figuresBeside(play, token).filter((patient) => canGetUp(play, patient))),
  perform: (play, _, aim) => mend(play, tokenNamed(play.state, aim.token!)),
};

export const regenerate: Deed = {
  isAimless: true,
  aims: (play, { token }) => onlyIf(token.woundedOn !== play.state.turn.number && canGetUp(play, token)),
  perform: (play, { token }) => mend(play, token),
};

/** At a fountain. */
export const bathe: Deed = {
  isAimless: true,
  isMagic: true,
  aims(play, { token }) {
    const { terrain } = dungeonOf(play);
    const works = (cell: number): boolean => terrain[cell] === 'fountain' && !isInAntiMagicZone(play, cell);
    return onlyIf(adjacentCells(play, token.at).some(works) && canGetUp(play, token));
  },
  perform: (play, { token }) => mend(play, token, true),
};
