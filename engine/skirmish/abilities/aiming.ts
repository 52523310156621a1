// What an action or a reaction can be aimed at.
import { type ActionOf, at, STOP, target } from '../actions';
import { attackAims } from '../attacks/aims';
import { type Attack, leadingAttack } from '../content/attack';
import { NO_SCRIPT } from '../content/scripts';
import { type Ability, effectsIn } from '../content/vocabulary';
import type { Intent } from '../frames';
import { cellsWithin } from '../map/geometry';
import { isSolid } from '../map/terrain';
import { groundOf, type Play } from '../rules/play';
import { NONE } from '../state';
import { allHold } from './conditions';
import { contextFor } from './context';
import { anyMatters } from './effects';
import { isWreckable } from './landscaping';
import { isInRange, type Range, selectedBy } from './selectors';

export type Aim = ActionOf<'target' | 'at' | 'stop'>;

/** The name of the attack effect that an action aims, NO_SCRIPT for a normal attack, or null. */
export function aimedEffect(
  { table }: Play,
  { ability, moment }: Pick<Intent, 'ability' | 'moment'>,
): string | null {
  if (moment) return null;
  if (ability === '') return NO_SCRIPT;
  const effect = leadingAttack(table.abilities.get(ability)!);
  return effect ? table.scripts.nameOf(effect) : null;
}

export function aimedAttack(play: Play, intent: Intent): Attack | null {
  const effect = aimedEffect(play, intent);
  return effect === null ? null : play.table.attackOf(intent.user, effect, intent.weapon);
}

/** Whom an ability that picks nobody is about. */
export const impliedTarget = ({ user, moment }: Intent): number => (moment ? moment.subject : user);

/** Its conditions hold for a target, and it would do something. */
export function suits(play: Play, intent: Intent, piece: number): boolean {
  const context = contextFor(play, intent, piece);
  const { ability } = context;
  if (!ability) return true;
  return (
    allHold(play, ability.conditions, context) &&
    (aimedEffect(play, intent) !== null || anyMatters(play, ability.effects, context))
  );
}

function squaresFor(play: Play, user: number, ability: Ability, range: Range): number[] {
  const [{ at: from }, ground, { grid }] = [play.state.pieces[user], groundOf(play), play.table.board];
  if (from === NONE) return [];
  const wrecks = effectsIn(ability).some(({ type }) => type === 'wreck');
  return cellsWithin(grid, from, range.range ?? Math.max(grid.width, grid.height)).filter(
    (cell) =>
      (wrecks ? cell !== from && isWreckable(play, cell) : !isSolid(ground.terrain[cell])) &&
      isInRange(play, user, range, cell) &&
      ground.sees(from, cell),
  );
}

/** Null where there is nothing to pick. `cells` are the squares of a chain so far. */
export function aimsOf(play: Play, intent: Intent, cells: readonly number[] = []): Aim[] | null {
  const attack = aimedAttack(play, intent);
  if (attack) {
    if (attack.area?.shape === 'wave') return null;
    const aims = attackAims(play, intent.user, attack, cells, (piece) => suits(play, intent, piece));
    return cells.length > 0 ? [...aims, STOP] : aims;
  }
  const ability = play.table.abilities.get(intent.ability)!;
  const selector = ability.target;
  if (!selector || selector.type === 'all-within') return null;
  if (selector.type === 'square')
    return suits(play, intent, impliedTarget(intent))
      ? squaresFor(play, intent.user, ability, selector).map(at)
      : [];
  return selectedBy(play, intent.user, selector)
    .filter((piece) => suits(play, intent, piece))
    .map(target);
}
