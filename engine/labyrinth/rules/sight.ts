// What a character can see, and what magic and fire can reach.
import { NO_CELL } from '../../core/grid';
import type { Trait } from '../../generated/labyrinth';
import { has } from '../content/cards';
import { edgeOf, opposite } from '../rooms/plan';
import { FOOTINGS } from '../rooms/terrain';
import type { Token } from '../state';
import { areAdjacent, dungeonOf } from './dungeon';
import type { Play } from './play';
import { cardOf, figuresAt, isStanding, loadOf, traitsOf } from './tokens';

/** The cells in sight in one direction, nearest first. A character stops the sight, and is in the last. */
export function lineOfSight(play: Play, viewer: Token, side: number): number[] {
  const { terrain, mist, edges, makers } = dungeonOf(play);
  const cells: number[] = [];
  for (let from = viewer.at; ;) {
    const cell = play.table.board.beyond[edgeOf(from, side)];
    if (cell === NO_CELL || mist[cell]) return cells;
    const between = [edges[edgeOf(from, side)], edges[edgeOf(cell, opposite(side))]];
    if (between.some((edge) => edge !== 'open' && (edge !== 'slit' || from !== viewer.at))) return cells;
    const footing = FOOTINGS[terrain[cell]];
    if (footing === 'none' || (footing === 'solid' && makers.get(cell) !== viewer.index)) return cells;
    cells.push(cell);
    if (figuresAt(play, cell).length > 0) return cells;
    from = cell;
  }
}

export function isInAntiMagicZone(play: Play, cell: number): boolean {
  return play.state.tokens.some(
    (token) =>
      isStanding(play, token) &&
      has(cardOf(play, token).traits, 'anti-magic') &&
      (token.at === cell || areAdjacent(play, token.at, cell)),
  );
}

export function isOpenToMagic(play: Play, cell: number): boolean {
  return !dungeonOf(play).mist[cell] && !isInAntiMagicZone(play, cell);
}

/**
 * As `traitsOf`, without what a magic object gives to a character in an anti-magic zone.
 * Our ruling: what such an object does against terrain, or for the score, holds there too, and so goes by `traitsOf`.
 */
export function traitsInForce(play: Play, token: Token): readonly Trait[] {
  const load = loadOf(play.state, token);
  const mundane = load.filter((held) => !cardOf(play, held).magic);
  return traitsOf(
    play,
    token,
    mundane.length < load.length && isInAntiMagicZone(play, token.at) ? mundane : load,
  );
}
