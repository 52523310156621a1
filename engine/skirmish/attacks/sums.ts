// The sums of a strike. They change nothing, so the odds and the bots use them on strikes that are only thought of.
import { isInRear } from '../abilities/conditions';
import type { Attack } from '../content/attack';
import { type Term, totalOf } from '../events';
import type { Cover } from '../map/cover';
import { distance } from '../map/geometry';
import { FACES } from '../rules/dice';
import { groundOf, type Play } from '../rules/play';
import { reachOf } from '../rules/reach';
import { boonsOn, has, injuriesOf, levelOf, measureOf, termsOf } from '../rules/stats';
import { dentsOf } from '../rules/terrain';
import { NONE, type Strike } from '../state';

export function attackIn({ table }: Play, { attacker, attack }: Strike): Attack | null {
  return attack && table.attackOf(attacker, attack.effect, attack.weapon);
}

export const cellOf = ({ state }: Play, { target, door }: Strike): number =>
  target === NONE ? door : state.pieces[target].at;

function targetLevel(play: Play, { target, door }: Strike): number {
  return target === NONE ? groundOf(play).levels[door] : levelOf(play, target);
}

/** From the terrain alone. Both must be on the board. */
export function coverBetween(play: Play, attacker: number, target: number): Cover {
  const { pieces } = play.state;
  return groundOf(play).cover(
    pieces[attacker].at,
    pieces[target].at,
    Math.max(levelOf(play, attacker), levelOf(play, target)),
  );
}

/** A blast counts from its centre. */
function terrainCover(play: Play, strike: Strike): Cover {
  const { attacker, centre } = strike;
  const from = centre === NONE ? play.state.pieces[attacker].at : centre;
  if (from === NONE) return 'none';
  const ground = groundOf(play);
  return ground.cover(
    from,
    cellOf(play, strike),
    Math.max(centre === NONE ? levelOf(play, attacker) : ground.levels[centre], targetLevel(play, strike)),
  );
}

/** As it counts in the end, with all that the attack and the target do to it. */
export function coverOf(play: Play, strike: Strike): Cover {
  const { target } = strike;
  const cover = terrainCover(play, strike);
  if (cover !== 'absolute' && target !== NONE && has(play, target, 'hidden', strike)) return 'total';
  const isNoHelp =
    attackIn(play, strike)?.features.has('ignore-partial-cover') ||
    (target !== NONE && has(play, target, 'exposed', strike));
  return cover === 'partial' && isNoHelp ? 'none' : cover;
}

const abilityTerm = (
  { state }: Play,
  { use }: Strike,
  amount: number,
  id = state.uses[use]?.ability ?? '',
): Term => ({ of: 'ability', id, amount });

const hexTerm = ({ state, table }: Play, piece: number): Term => ({
  of: 'hex',
  amount: state.pieces[piece].counters.hex > 0 ? -table.rules.hexPenalty : 0,
});

/** Range and height, which an attack that falls from the sky is without. */
function positionTerms(play: Play, strike: Strike, attack: Attack): Term[] {
  const { board, rules } = play.table;
  const { attacker, centre } = strike;
  const [from, reach] = [play.state.pieces[attacker].at, reachOf(play, attacker, attack)];
  if (from === NONE || (reach === Infinity && centre !== NONE)) return [];
  const beyond =
    attack.kind === 'ranged'
      ? distance(board.grid, from, centre === NONE ? cellOf(play, strike) : centre) - reach
      : 0;
  return [
    { of: 'height', amount: levelOf(play, attacker) > targetLevel(play, strike) ? rules.heightBonus : 0 },
    { of: 'range', amount: beyond > 0 ? -beyond * rules.rangePenalty : 0 },
  ];
}

/** The ability that an attack effect belongs to. */
const abilityIn = ({ attack }: Strike): string | undefined =>
  attack?.effect ? attack.effect.split('/', 2)[1] : undefined;

export function attackTerms(play: Play, strike: Strike, cover = coverOf(play, strike)): Term[] {
  const { attacker, repeats } = strike;
  const attack = attackIn(play, strike)!;
  const base: Term[] = [
    { of: 'att', amount: play.table.members[attacker].stats.att },
    { of: 'weapon', amount: attack.weaponAtt },
    abilityTerm(play, strike, attack.abilityAtt, abilityIn(strike)),
  ];
  return termsOf(base, boonsOn(play, attacker, 'att', strike), [
    ...positionTerms(play, strike, attack),
    { of: 'cover', amount: cover === 'partial' ? -play.table.rules.partialCover : 0 },
    { of: 'barrage', amount: -repeats },
    hexTerm(play, attacker),
  ]);
}

export function defenceTerms(play: Play, strike: Strike): Term[] {
  const { target } = strike;
  if (target === NONE) return [{ of: 'def', amount: play.table.rules.doorDef }];
  return termsOf(
    [{ of: 'def', amount: play.table.members[target].stats.def }],
    boonsOn(play, target, 'def', strike),
    [hexTerm(play, target)],
  );
}

/** The least natural roll that hits, given by how much Defence exceeds the attack. */
export function rollToHit({ table: { rules } }: Play, shortfall: number): number {
  return Math.min(Math.max(shortfall + 1, rules.fumbleRoll + 1), rules.critRoll, FACES + 1);
}

/** Whether a hit with a natural roll is critical. */
export function isCritical(play: Play, strike: Strike, die: number): boolean {
  const { attacker, target } = strike;
  const [{ features }, { critRoll, sharpRoll }] = [attackIn(play, strike)!, play.table.rules];
  if (target !== NONE && has(play, target, 'immune-crits', strike)) return false;
  return (
    die >= critRoll ||
    (features.has('sharp') && die >= sharpRoll) ||
    (features.has('rear-crit') && isInRear(play, attacker, target))
  );
}

export function rollsInjury(play: Play, strike: Strike): boolean {
  const features = attackIn(play, strike)?.features;
  return !features || !(features.has('no-damage') || (features.has('damage-on-crit') && !strike.crit));
}

export function powTerms(play: Play, strike: Strike): Term[] {
  const { attacker, target, crit } = strike;
  const attack = attackIn(play, strike);
  if (!attack) return [{ of: 'pow', amount: strike.pow }];
  const base: Term[] = [
    ...attack.plus.map((measure) => ({ of: measure, amount: measureOf(play, measure, attacker, target) })),
    ...(attack.weaponPow === 0 ? [] : [{ of: 'weapon' as const, amount: attack.weaponPow }]),
    abilityTerm(play, strike, attack.abilityPow, abilityIn(strike)),
    { of: 'crit', amount: crit ? attack.critPow : 0 },
  ];
  return termsOf(base, boonsOn(play, attacker, 'pow', strike));
}

export function armorTerms(play: Play, strike: Strike): Term[] {
  const {
    state,
    table: { rules, members },
  } = play;
  const { target, door } = strike;
  const injuries =
    target === NONE ? dentsOf(state, door) : has(play, target, 'unyielding') ? 0 : injuriesOf(play, target);
  const boons = target === NONE ? [] : boonsOn(play, target, 'armor', strike);
  const cap = attackIn(play, strike)?.armorCap ?? Infinity;
  if (cap < Infinity) boons.push({ by: abilityIn(strike)!, aspect: 'armor', how: 'cap', amount: cap });
  const terms = termsOf(
    [{ of: 'armor', amount: target === NONE ? rules.doorArmor : members[target].stats.armor }],
    boons,
    [{ of: 'injuries', amount: -injuries * rules.injuryPenalty }],
  );
  return totalOf(terms) < 0 ? [...terms, { of: 'floor', amount: -totalOf(terms) }] : terms;
}

export function injuriesFor({ table }: Play, margin: number): number {
  return margin > 0 ? Math.ceil(margin / table.rules.injuryStep) : 0;
}
