// How the opponents' player moves an enemy: strike if the dice allow it, and else get in the way.
import type { Step } from '../map/routes';
import { statOf } from '../powers/stats';
import { withoutDie } from '../rules/dice';
import { cardOf, onMap } from '../rules/units';
import type { Unit } from '../state';
import { FARTHEST_REACH, totalsOf } from './chances';
import { roadFrom } from './lore';
import { type Scene, Traveller } from './traveller';

const FOR_EACH_TILE_AWAY = 0.4;
const FOR_TRAILING = 3;
/** With nobody on the map, an enemy waits so far from the entry, where a first move tends to end. */
const LURKING_DISTANCE = 8;
/** A blow with a later die may yet find its tile blocked. */
const LATER_BLOW = 0.9;

/** The merit of each step, in tiles that it costs the champions. */
export function ambushMerits(scene: Scene, enemy: Unit, steps: readonly Step[]): number[] {
  const { table, state, lore } = scene;
  const damage = statOf(scene, enemy, 'damage');
  const isMinion = cardOf(scene, enemy).kind === 'minion';
  const prey = state.champions.filter(onMap).map((champion) => {
    const traveller = new Traveller(scene, champion);
    const { at } = champion;
    return {
      at,
      distances: isMinion ? table.distances.minionFrom(at) : table.distances.from(at),
      blow: traveller.exposure(at, enemy) * traveller.costOfBlow(at, damage),
    };
  });
  const fromEntry = prey.length > 0 ? undefined : table.distances.from(table.board.entries[0]);

  return steps.map(({ die, to }) => {
    const rest = withoutDie(state.dice, die);
    const totals = totalsOf(rest);
    if (fromEntry)
      return -FOR_EACH_TILE_AWAY * Math.abs(Math.min(fromEntry[to], lore.wholeRoad) - LURKING_DISTANCE);
    let best = -Infinity;
    for (const { at, distances, blow } of prey) {
      const distance = Math.min(distances[to], 2 * lore.wholeRoad);
      const strikes =
        distance === 0 ? 1 : distance <= FARTHEST_REACH && (totals >> distance) & 1 ? LATER_BLOW : 0;
      const isBehind = rest.length === 0 && roadFrom(lore.onFoot, to) > roadFrom(lore.onFoot, at);
      best = Math.max(
        best,
        strikes > 0 ? strikes * blow : -FOR_EACH_TILE_AWAY * distance - (isBehind ? FOR_TRAILING : 0),
      );
    }
    return best;
  });
}
