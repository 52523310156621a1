import type { Condition } from '../../generated/skirmish';
import { attackIn, coverBetween } from '../attacks/sums';
import { effectsIn } from '../content/vocabulary';
import { arcOf } from '../map/geometry';
import { areEnemies, enemiesOf, isStanding, sideOf, spacesBetween, undefeatedOn } from '../rules/pieces';
import { otherSide, type Play } from '../rules/play';
import { isInMeleeReach } from '../rules/reach';
import { injuriesOf, statOf } from '../rules/stats';
import { NONE, type Use } from '../state';
import { type Context, partyOf } from './context';

const isBetween = (
  { atLeast = -Infinity, atMost = Infinity }: { atLeast?: number; atMost?: number },
  value: number,
): boolean => value >= atLeast && value <= atMost;

/** A normal attack, and a reaction that attacks, are of no kind. */
function kindOfUse({ table }: Play, { ability, moment }: Use): string | null {
  const content = table.abilities.get(ability);
  if (!content) return null;
  if (effectsIn(content).some(({ type }) => type === 'attack')) return moment ? null : 'special-attack';
  return moment ? 'reaction' : 'ability';
}

export function isInRear({ state, table }: Play, piece: number, of: number): boolean {
  const [behind, other] = [state.pieces[piece], state.pieces[of]];
  return (
    isStanding(behind) &&
    isStanding(other) &&
    arcOf(table.board.grid, other.at, other.facing, behind.at) === 'rear'
  );
}

function holds(play: Play, condition: Condition, context: Context): boolean {
  const { state } = play;
  const { user, source, strike, moment } = context;
  switch (condition.type) {
    case 'distance':
      return source !== NONE && isBetween(condition, spacesBetween(play, user, source));
    case 'damage':
      return strike !== undefined && condition.types.includes(strike.damage);
    case 'attack':
      return Boolean(strike?.attack) && condition.kinds.includes(attackIn(play, strike!)!.kind);
    case 'use': {
      const use = state.uses[moment?.use ?? NONE];
      return use !== undefined && condition.kinds.some((kind) => kind === kindOfUse(play, use));
    }
    case 'outcome':
      return (
        strike !== undefined &&
        (condition.is === 'hit' ? strike.status === 'hit' : strike.status !== 'hit' || strike.injuries === 0)
      );
    case 'dealing':
      return strike !== undefined && isBetween(condition, strike.injuries);
    case 'injuries':
    case 'from-defeat': {
      const piece = partyOf(context, condition.of);
      if (piece === NONE) return false;
      const injuries = injuriesOf(play, piece);
      return isBetween(
        condition,
        condition.type === 'injuries' ? injuries : statOf(play, piece, 'tuf') - injuries,
      );
    }
    case 'rear':
      return isInRear(play, user, context.target === user ? source : context.target);
    case 'phase':
      return isBetween(condition, state.phase);
    case 'by-enemy':
      return areEnemies(play, user, source);
    case 'drew-blood':
      return state.pieces[user].drewBlood;
    case 'engaged':
      return enemiesOf(play, user).some(({ at, index }) => isInMeleeReach(play, user, at, index));
    case 'covered':
      return (
        isStanding(state.pieces[user]) &&
        enemiesOf(play, user).every(({ index }) => coverBetween(play, index, user) !== 'none')
      );
    case 'outnumbered':
      return (
        undefeatedOn(play, sideOf(play, user)).length <
        undefeatedOn(play, otherSide(sideOf(play, user))).length
      );
    case 'helped':
      return context.helped ?? false;
  }
}

export function allHold(play: Play, conditions: readonly Condition[] | undefined, context: Context): boolean {
  return conditions?.every((condition) => holds(play, condition, context)) ?? true;
}
