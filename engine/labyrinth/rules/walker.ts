// Where a character can go, and where it can stay. These only look: the cells need not be where it now stands.
import { NO_CELL } from '../../core/grid';
import type { Trait } from '../../generated/labyrinth';
import { has, hasFor } from '../content/cards';
import { NONE } from '../rooms/board';
import { edgeOf } from '../rooms/plan';
import { BRIDGE_LOAD, FOOTINGS, takesRope, type Terrain } from '../rooms/terrain';
import type { Token } from '../state';
import { adjacentCells, dungeonOf } from './dungeon';
import type { Play } from './play';
import { isInAntiMagicZone } from './sight';
import {
  capacityOf,
  cardOf,
  isCarried,
  isCharacter,
  isObjectWith,
  isStanding,
  isWounded,
  loadOf,
  traitsOf,
} from './tokens';

/** A character with a load, as the terrain finds it. */
export interface Walker {
  readonly token: Token;
  readonly load: readonly Token[];
  readonly traits: readonly Trait[];
  readonly objects: number;
  readonly hasRope: boolean;
  readonly flies: boolean;
  readonly isIncorporeal: boolean;
  readonly isHeavy: boolean;
}

export function walkerOf(play: Play, token: Token, winged = false, load = loadOf(play.state, token)): Walker {
  const traits = traitsOf(play, token, load);
  return {
    token,
    load,
    traits,
    objects: load.filter((held) => !isCharacter(play, held)).length,
    hasRope: has(traits, 'rope'),
    flies: winged || has(traits, 'fly'),
    isIncorporeal: has(traits, 'incorporeal'),
    isHeavy: cardOf(play, token).strength > BRIDGE_LOAD,
  };
}

/** The tokens on a cell, but for the walker and its load. */
export function othersAt({ state }: Play, { token, load }: Walker, cell: number): Token[] {
  return state.tokens.filter(
    (each) => each.at === cell && each.index !== token.index && !load.includes(each),
  );
}

/** Another seat's line. Blockers have no exit, and take every line as ground. */
export function isExit({ table }: Play, { owner }: Token, cell: number): boolean {
  const line = table.board.lineAt[cell];
  return line !== NONE && line !== owner && table.seats[owner]?.role !== 'blocker';
}

/** A charmed character acts in another seat's turn, and cannot escape. */
export function mayEscape({ state }: Play, { owner }: Token): boolean {
  return owner === state.turn.seat;
}

/** Ground, falling rocks and roped obstacles are anchors. The rope in question is not one. */
export function isAnchored(play: Play, cell: number, ropeHolder: number): boolean {
  const { terrain, tapped } = dungeonOf(play);
  const isRoped = (at: number): boolean =>
    play.state.tokens.some(
      (token) =>
        token.at === at &&
        (ropeHolder === NONE || token.holder !== ropeHolder) &&
        isObjectWith(play, token, 'rope'),
    );
  const isAnchor = (at: number): boolean => {
    const footing = FOOTINGS[terrain[at]];
    return footing === 'ground' || footing === 'bridge' || terrain[at] === 'rocks' || isRoped(at);
  };
  return tapped.includes(cell) || adjacentCells(play, cell).filter(isAnchor).length >= 2;
}

/** Whether it can stand on a terrain with no rope, and without swimming. */
export function isAtHomeOn({ traits, objects, load, isHeavy }: Walker, terrain: Terrain): boolean {
  const footing = FOOTINGS[terrain];
  if (footing !== 'obstacle') return footing === 'ground' || (footing === 'bridge' && !isHeavy);
  if (terrain === 'pit' && has(traits, 'disarm')) return true;
  return hasFor(traits, 'dwell', terrain) && (terrain === 'lava' ? load.length : objects) === 0;
}

export function isHeldByRope(play: Play, walker: Walker, cell: number): boolean {
  if (walker.isIncorporeal || !takesRope(dungeonOf(play).terrain[cell])) return false;
  if (othersAt(play, walker, cell).some((token) => !isCarried(token) && isObjectWith(play, token, 'rope')))
    return true;
  return walker.hasRope && isAnchored(play, cell, walker.token.index);
}

function isFlying(play: Play, walker: Walker, cell: number): boolean {
  return walker.flies && !isInAntiMagicZone(play, cell);
}

/** What lies on an obstacle, or a friend there, may make it passable. */
function helpsAcross(play: Play, walker: Walker, terrain: Terrain, other: Token): boolean {
  const { owner } = walker.token;
  const { kind, traits } = cardOf(play, other);
  if (kind === 'character')
    return terrain === 'pit' && other.owner === owner && has(traitsOf(play, other), 'disarm');
  if (!takesRope(terrain)) return terrain === 'rocks' && hasFor(traits, 'cross', terrain);
  return has(traits, 'rope') && (!isCarried(other) || play.state.tokens[other.holder].owner === owner);
}

/** Whether it can pass over a cell without a rope of its own. */
function crosses(play: Play, walker: Walker, cell: number): boolean {
  const { terrain: terrains, makers } = dungeonOf(play);
  const terrain = terrains[cell];
  if (walker.isIncorporeal || isAtHomeOn(walker, terrain) || makers.get(cell) === walker.token.index)
    return true;
  if (terrain === 'rubble' || terrain === 'library') return false;
  if (isFlying(play, walker, cell) || hasFor(walker.traits, 'cross', terrain)) return true;
  if (terrain === 'waterfall' && hasFor(walker.traits, 'cross', 'rift')) return true;
  return othersAt(play, walker, cell).some((other) => helpsAcross(play, walker, terrain, other));
}

/** A `last` step ends the move, and one into an `exit` is an escape. */
export type Entry = 'barred' | 'open' | 'last' | 'exit';

export function entryTo(play: Play, walker: Walker, from: number, side: number, isFirstStep: boolean): Entry {
  const dungeon = dungeonOf(play);
  const { token } = walker;
  const cell = (walker.isIncorporeal ? play.table.board.beyond : dungeon.next)[edgeOf(from, side)];
  if (cell === NO_CELL || FOOTINGS[dungeon.terrain[cell]] === 'none') return 'barred';
  const terrain = dungeon.terrain[cell];
  const occupant = play.state.tokens.find(
    (each) => each.at === cell && each.index !== token.index && isStanding(play, each),
  );
  if (isExit(play, token, cell)) return occupant || !mayEscape(play, token) ? 'barred' : 'exit';
  if (occupant && occupant.owner !== token.owner && !walker.isIncorporeal && !isFlying(play, walker, cell))
    return 'barred';
  if (terrain === 'line' && has(walker.traits, 'grail')) return 'last';
  if (crosses(play, walker, cell)) return 'open';
  if (FOOTINGS[terrain] === 'solid') return 'barred';
  // Our ruling: anyone may step under falling rocks, to die there.
  if (terrain === 'rocks') return 'last';
  // One rope never spans two obstacles.
  if (walker.hasRope && crosses(play, walker, from) && isHeldByRope(play, walker, cell)) return 'open';
  const swims = walker.objects === 0 && (isFirstStep || hasFor(walker.traits, 'dies-in', 'water'));
  return terrain === 'water' && swims ? 'last' : 'barred';
}

/** Whether the limits on a square would hold, once it has picked up what it can. */
export function hasRoomAt(play: Play, walker: Walker, cell: number): boolean {
  const others = othersAt(play, walker, cell);
  if (others.length === 0) return true;
  const { token, load } = walker;
  const excludes = (other: Token): boolean =>
    isCharacter(play, other) && (other.owner !== token.owner || !(isWounded(other) || isWounded(token)));
  if (others.some(excludes)) return false;
  return load.length + others.length <= Math.max(1, capacityOf(play, token));
}

/** How a stop on a cell would end for it, or null if it may not stop there. `swum`: the move was that one step. */
export function stopAt(play: Play, walker: Walker, cell: number, swum: boolean): 'safe' | 'fatal' | null {
  const terrain = dungeonOf(play).terrain[cell];
  const footing = FOOTINGS[terrain];
  if (terrain === 'hole' || footing === 'solid' || footing === 'none' || !hasRoomAt(play, walker, cell))
    return null;
  if (footing === 'ground' || isHeldByRope(play, walker, cell)) return 'safe';
  if (hasFor(walker.traits, 'dies-in', terrain))
    return terrain === 'water' && walker.objects === 0 ? 'fatal' : null;
  if (isAtHomeOn(walker, terrain)) return 'safe';
  if (terrain === 'rocks') return 'fatal';
  return terrain === 'water' && walker.objects === 0 && (swum || isFlying(play, walker, cell))
    ? 'safe'
    : null;
}
