// Rough prices for what an author can write. Like all of the bots' reckoning, they are in tiles of the road.
import type { Effect, Stat, Trigger } from '../../generated/expedition';
import type { Power } from '../content/unit-cards';
import type { Resource } from '../state';

export const RESOURCE_WORTH: Record<Resource, number> = { health: 8, energy: 2.5, gold: 1.5, experience: 2 };

/** For a point that lasts the game. */
const STAT_WORTH: Record<Stat, number> = {
  skill: 7,
  damage: 4,
  rating: 3,
  dice: 8,
  'max-health': 12,
  'max-energy': 4,
};
const SHARE_OF_A_GAME = { turn: 0.2, round: 0.3, game: 1 };

/** For one use, and for each point where the effect has an amount. */
const EFFECT_WORTH: Record<Effect['type'], number> = {
  ...RESOURCE_WORTH,
  stat: 0,
  'test-bonus': 2,
  'reroll-test': 3,
  'add-die': 4.5,
  'reroll-die': 2.5,
  'adjust-die': 3,
  'ignore-hazards': 2.5,
  'jump-any-die': 3.5,
  'extra-damage': 2,
  'prevent-damage': 12,
  damage: 6,
  heal: 7,
  stun: 8,
  'lose-turn': -8,
  push: 5,
  swap: 5,
  teleport: 8,
  'send-home': 8,
  'place-token': 4,
  'remove-token': 2,
  'draw-again': 3,
  draw: 1,
  spawn: -5,
  shop: 1,
  test: 0,
  choice: 0,
  manual: 0,
};

/** How often a power gets a good moment on one champion's way across the map. */
const MOMENTS: Record<Trigger, number> = {
  always: 2.5,
  'movement-roll': 4,
  'before-step': 2.5,
  explore: 4,
  test: 2.5,
  draw: 2.5,
  spawn: 2,
  attacking: 1.5,
  attacked: 1,
  hit: 1,
  defeating: 1,
  defeat: 0.8,
};

/** To the champion who has the effect. `spends` is false for one who has no use for gold and experience. */
function effectWorth(effect: Effect, spends: boolean): number {
  const onFoe = 'target' in effect && ['foe', 'all-foes', 'other'].includes(effect.target!);
  switch (effect.type) {
    case 'test':
      return (effectsWorth(effect.success ?? [], spends) + effectsWorth(effect.failure ?? [], spends)) / 2;
    case 'choice':
      return Math.max(...effect.options.map(({ effects }) => effectsWorth(effects, spends)));
    case 'stat':
      return (
        (onFoe ? -1 : 1) * effect.amount * STAT_WORTH[effect.stat] * SHARE_OF_A_GAME[effect.lasts ?? 'turn']
      );
    case 'send-home':
      return onFoe ? EFFECT_WORTH[effect.type] : -2 * EFFECT_WORTH[effect.type];
    case 'place-token':
      return effect.token === 'hazard' ? -1 : EFFECT_WORTH[effect.type];
    case 'gold':
    case 'experience':
      return spends ? effect.amount * EFFECT_WORTH[effect.type] : 0;
    default:
      return ('amount' in effect ? effect.amount : 1) * EFFECT_WORTH[effect.type];
  }
}

export function effectsWorth(effects: readonly Effect[], spends = true): number {
  let worth = 0;
  for (const effect of effects) worth += effectWorth(effect, spends);
  return worth;
}

export function costWorth({ cost }: Power): number {
  const { health = 0, energy = 0, gold = 0, experience = 0 } = cost;
  const worth = RESOURCE_WORTH;
  return health * worth.health + energy * worth.energy + gold * worth.gold + experience * worth.experience;
}

export function worksOnce({ usedUp, conditions }: Power): boolean {
  return usedUp || conditions.some((condition) => condition.type === 'once' && condition.per === 'game');
}

/** To a champion with the whole road ahead. Never nothing, since its owner picks the moments. */
export function powerWorth(power: Power): number {
  const { trigger, conditions, effects } = power;
  const lasting = trigger === 'always' ? effects.filter(({ type }) => type === 'stat') : [];
  const stats = effectsWorth(lasting.map((effect) => ({ ...effect, lasts: 'game' })));
  const use = effectsWorth(effects.filter((effect) => !lasting.includes(effect)));
  const uses = worksOnce(power) ? 1 : MOMENTS[trigger];
  const narrowing = 0.7 ** conditions.filter(({ type }) => type !== 'once').length;
  return Math.max(2, narrowing * (stats + uses * Math.max(use - costWorth(power) / 2, use / 2)));
}

export function statWorth(stat: Stat, lasts: keyof typeof SHARE_OF_A_GAME): number {
  return STAT_WORTH[stat] * SHARE_OF_A_GAME[lasts];
}
