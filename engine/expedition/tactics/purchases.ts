// What to learn and what to buy.
import type { Random } from '../../core/random';
import type { Action } from '../actions';
import { CURRENCIES } from '../rules/buying';
import { cardOf, findUnit } from '../rules/units';
import type { Unit } from '../state';
import type { Scene } from './traveller';

/** The chance of earning one more coin or point in time to enjoy it. */
const PATIENCE = 0.6;

/** People's tastes differ, and prices in tiles are rough; so each worth is taken as half to one and a half times itself. */
const taste = (random: Random): number => 0.5 + random.below(101) / 100;

/** The best that it could have for a little more. */
function worthOfSaving(scene: Scene, champion: Unit, kind: keyof typeof CURRENCIES): number {
  let best = 0;
  for (const [index, power] of cardOf(scene, champion).powers.entries()) {
    const missing = power.price - champion[CURRENCIES[kind]];
    if (power.kind === kind && missing > 0 && !champion.powers.includes(index))
      best = Math.max(best, scene.lore.powerWorths[champion.card][index] * PATIENCE ** missing);
  }
  return best;
}

/** `shopper` is null for lessons, which name their pupils. Passing has a merit of 0. */
export function purchaseMerits(
  scene: Scene,
  shopper: string | null,
  options: readonly Action[],
  random: Random,
): number[] {
  return options.map((action) => {
    if (action.type !== 'learn' && action.type !== 'buy') return 0;
    const champion = findUnit(scene.state, action.type === 'learn' ? action.unit : shopper)!;
    const index = cardOf(scene, champion).powers.findIndex(({ id }) => id === action.power);
    const saving = worthOfSaving(scene, champion, action.type === 'learn' ? 'ability' : 'item');
    return scene.lore.powerWorths[champion.card][index] * taste(random) - saving;
  });
}
