// A hit or an injury that an attack's effects deal to its target is part of that attack: Dazzle's burn, or a knockback into a wall.
import { effectsIn } from '../content/vocabulary';
import type { Play } from '../rules/play';
import type { Strike } from '../state';
import { attackIn } from './sums';

export const isSequelOf = (attack: Strike, strike: Strike): boolean =>
  attack.attack !== null && !strike.attack && attack.use === strike.use && attack.target === strike.target;

/**
 * With the guards that its target has for the attack: changes to Armor, and what is left of a cap on injuries.
 * A reaction that already guards it cannot do so twice.
 */
export function asSequelOf(attack: Strike, strike: Strike): Strike {
  const boons = attack.boons.flatMap((boon) => {
    if (boon.piece !== attack.target) return [];
    if (boon.aspect === 'armor') return boon;
    const isCap = boon.aspect === 'injuries' && boon.how === 'cap';
    return isCap ? { ...boon, amount: Math.max(0, boon.amount - attack.injuries) } : [];
  });
  return { ...strike, boons, answered: boons.map(({ by }) => by) };
}

/** Whether what rides on an attack could still roll against Armor, or deal more injuries than `most`. */
export function mayHaveSequel(play: Play, strike: Strike, most: number): boolean {
  const attack = attackIn(play, strike);
  if (!attack) return false;
  const mayCrit = strike.crit || strike.status === 'pending';
  const effects = [...attack.onHit, ...(mayCrit ? attack.onCrit : [])].flatMap((effects) =>
    effectsIn({ effects }),
  );
  const onTarget = effects.filter((effect) => !('on' in effect) || effect.on === 'target');
  return (
    onTarget.some(({ type }) => type === 'hit' || type === 'push') ||
    onTarget.reduce((sum, effect) => sum + (effect.type === 'injure' ? effect.amount : 0), 0) > most
  );
}
