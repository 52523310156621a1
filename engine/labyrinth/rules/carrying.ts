// Who holds what, and what the terrain bears.
import { has, hasFor } from '../content/cards';
import { NONE } from '../rooms/board';
import { below, FOOTINGS, takesRope } from '../rooms/terrain';
import type { Token } from '../state';
import { dungeonOf } from './dungeon';
import type { Play } from './play';
import {
  cardOf,
  changeToken,
  hasFreeHand,
  isCarried,
  isCharacter,
  isObjectWith,
  isWounded,
  loadOf,
  tokensAt,
  traitsOf,
} from './tokens';
import { isAnchored, isAtHomeOn, walkerOf } from './walker';

export function take({ table, state, events }: Play, carrier: Token, item: Token): void {
  const from = isCarried(item) ? { from: state.tokens[item.holder].id } : {};
  events?.push({ type: 'took', token: carrier.id, item: item.id, at: table.board.names[item.at], ...from });
  // A wounded character that is picked up leaves its object behind.
  for (const held of loadOf(state, item)) changeToken(state, held, { holder: NONE });
  changeToken(state, item, { holder: carrier.index, at: carrier.at });
}

export function drop({ table, state, events }: Play, item: Token): void {
  events?.push({
    type: 'dropped',
    token: state.tokens[item.holder].id,
    item: item.id,
    at: table.board.names[item.at],
  });
  changeToken(state, item, { holder: NONE });
}

/** An object of any colour, or a wounded friend. Our ruling: a wounded character holds an object that it lies on. */
export function isPortable(play: Play, carrier: Token, item: Token): boolean {
  if (!isCharacter(play, item)) return true;
  return !isWounded(carrier) && isWounded(item) && item.owner === carrier.owner;
}

/** The characters on a cell pick up whatever lies there, as far as they can. */
export function gatherAt(play: Play, cell: number): void {
  const loose = tokensAt(play.state, cell).filter((token) => !isCarried(token));
  if (loose.length < 2) return;
  const isLava = dungeonOf(play).terrain[cell] === 'lava';
  const carriers = loose
    .filter((token) => isCharacter(play, token))
    .sort((a, b) => a.woundedOn - b.woundedOn);
  for (const carrier of carriers.filter((token) => hasFreeHand(play, token))) {
    const item = loose.find(
      (each) => isPortable(play, carrier, each) && !(isLava && isCharacter(play, each)),
    );
    if (!item) continue;
    take(play, carrier, item);
    return gatherAt(play, cell);
  }
}

/** Whether an object can lie on a cell, once it is there. */
export function bearsObject(play: Play, object: Token, cell: number): boolean {
  const terrain = dungeonOf(play).terrain[cell];
  const { traits } = cardOf(play, object);
  if (terrain === 'hole') return has(traits, 'grail');
  if (FOOTINGS[terrain] !== 'obstacle')
    return FOOTINGS[terrain] === 'ground' || FOOTINGS[terrain] === 'bridge';
  return has(traits, 'rope') || (terrain === 'rocks' && hasFor(traits, 'cross', terrain));
}

/** Whether a token may be put down on a cell, whatever else is there. */
export function mayLieOn(play: Play, item: Token, cell: number): boolean {
  const terrain = dungeonOf(play).terrain[cell];
  if (isCharacter(play, item))
    return (
      terrain !== 'hole' && FOOTINGS[terrain] !== 'obstacle' && isAtHomeOn(walkerOf(play, item), terrain)
    );
  if (!bearsObject(play, item, cell)) return false;
  if (FOOTINGS[terrain] !== 'obstacle' || !isObjectWith(play, item, 'rope')) return true;
  return takesRope(terrain) && isAnchored(play, cell, item.holder);
}

/** Anchors do not count here: they are checked only on entering and on dropping. */
export function hangsOnRope(play: Play, figure: Token): boolean {
  if (!takesRope(dungeonOf(play).terrain[figure.at]) || has(cardOf(play, figure).traits, 'incorporeal'))
    return false;
  return tokensAt(play.state, figure.at).some((token) => isObjectWith(play, token, 'rope'));
}

/** Whether a character that nobody carries can stay alive where it is. */
export function isSupported(
  play: Play,
  figure: Token,
  terrain = dungeonOf(play).terrain[figure.at],
): boolean {
  if (FOOTINGS[terrain] !== 'obstacle' || hangsOnRope(play, figure)) return true;
  const traits = traitsOf(play, figure);
  if (hasFor(traits, 'dies-in', terrain)) return false;
  return (
    terrain === 'water' || hasFor(traits, 'dwell', terrain) || (terrain === 'pit' && has(traits, 'disarm'))
  );
}

/** As `isSupported`, once a bridge that it is too heavy for has broken. */
export function survives(play: Play, figure: Token): boolean {
  const terrain = dungeonOf(play).terrain[figure.at];
  return isSupported(play, figure, walkerOf(play, figure).isHeavy ? below(terrain) : terrain);
}

/** What the terrain takes from a character that it spares: objects, and on lava a friend too. */
export function forfeitedLoad(play: Play, figure: Token): Token[] {
  const terrain = dungeonOf(play).terrain[figure.at];
  if (FOOTINGS[terrain] !== 'obstacle' || hangsOnRope(play, figure)) return [];
  const walker = walkerOf(play, figure);
  return isAtHomeOn(walker, terrain)
    ? []
    : walker.load.filter((held) => terrain === 'lava' || !isCharacter(play, held));
}

export const keepsLoad = (play: Play, figure: Token): boolean => forfeitedLoad(play, figure).length === 0;
