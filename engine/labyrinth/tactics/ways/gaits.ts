// How a character with its load gets about, in the few numbers that a search for a way needs.
import { has, hasFor, traitIn } from '../../content/cards';
import { FOOTINGS, type Terrain } from '../../rooms/terrain';
import { isAtHomeOn, type Walker } from '../../rules/walker';

export const TERRAINS = Object.keys(FOOTINGS) as Terrain[];

// What a square is to a gait, whoever stands on it.
export const BARRED = 0;
export const GROUND = 1;
/** It can be crossed, but not stopped on. */
export const PASSAGE = 2;
/** A rope holds it there, and never spans two such squares. */
export const ROPED = 3;
/** One step into it is a whole move. */
export const SWUM = 4;
/** A step into it is the character's last. */
export const FATAL = 5;

export interface Gait {
  /** The same for all that get about alike. */
  readonly key: string;
  /** The same for all that do so apart from their treads. */
  readonly manner: string;
  readonly speed: number;
  /** By index into TERRAINS. ROPED holds only where there are anchors. */
  readonly treads: readonly number[];
  readonly flies: boolean;
  readonly isIncorporeal: boolean;
  readonly isHeavy: boolean;
  readonly isEngineer: boolean;
  readonly opensGates: boolean;
  readonly walksWalls: boolean;
  readonly breaksWalls: boolean;
  /** How many obstacles it clears without a card. */
  readonly leap: number;
  /** Counted up to two, which is plenty. */
  readonly jumpCards: number;
}

function treadOn(walker: Walker, terrain: Terrain): number {
  const { traits, flies, objects, hasRope, isIncorporeal } = walker;
  const footing = FOOTINGS[terrain];
  if (footing === 'none') return BARRED;
  if (terrain === 'hole') return PASSAGE;
  if (isAtHomeOn(walker, terrain)) return GROUND;
  if (terrain === 'water' && objects === 0 && !isIncorporeal) {
    if (hasFor(traits, 'dies-in', terrain)) return FATAL;
    if (!hasFor(traits, 'cross', terrain)) return flies ? GROUND : SWUM;
  }
  if (isIncorporeal) return PASSAGE;
  if (terrain === 'rubble' || terrain === 'library') return BARRED;
  if (flies || hasFor(traits, 'cross', terrain === 'waterfall' ? 'rift' : terrain)) return PASSAGE;
  if (terrain === 'rocks') return FATAL;
  return hasRope && footing !== 'solid' ? ROPED : BARRED;
}

export function gaitOf(walker: Walker, speed: number, jumpCards: number): Gait {
  const { traits, token, flies, isIncorporeal, isHeavy } = walker;
  const gait = {
    speed,
    flies,
    isIncorporeal,
    isHeavy,
    isEngineer: has(traits, 'engineer'),
    opensGates: has(traits, 'lockpick') || has(traits, 'break-gate'),
    walksWalls: has(traits, 'wall-walk'),
    breaksWalls: token.wallsBroken < (traitIn(traits, 'break-wall')?.amount ?? 0),
    leap: traitIn(traits, 'leap')?.amount ?? 0,
    jumpCards,
  };
  const manner = Object.values(gait).join();
  const treads = TERRAINS.map((terrain) => treadOn(walker, terrain));
  return { key: `${manner} ${treads}`, manner, treads, ...gait };
}
