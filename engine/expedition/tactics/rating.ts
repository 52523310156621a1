// The rule of thumb for each kind of decision. Merits are in tiles gained, and only their differences count.
import { sum } from '../../core/numbers';
import type { Random } from '../../core/random';
import type { Action, ActionOf } from '../actions';
import type { Step } from '../map/routes';
import { topFrame } from '../rules/machine';
import { findUnit, isChampion, onMap } from '../rules/units';
import type { State, Unit } from '../state';
import { ambushMerits } from './ambush';
import { LookAhead, shortList } from './look-ahead';
import type { Lore } from './lore';
import { purchaseMerits } from './purchases';
import { remedyMerits } from './remedies';
import { RoutePlan } from './route-plan';
import { costOfPosition } from './standing';
import { type Scene, sceneOf, Traveller } from './traveller';

const CROWDING = 6;
/** A power must do at least this much good, so that none is spent on nothing. */
const LEAST_GAIN = 0.25;

function gainOfMoving(scene: Scene, champion: Unit): number {
  const traveller = new Traveller(scene, champion);
  return traveller.burden(champion.at) + traveller.danger(champion.at) - new RoutePlan(traveller).bestCost();
}

/** Only one champion moves in a round, so a second on the map is a second target that stands still. */
function pickMerits(scene: Scene, options: readonly Action[]): number[] {
  const { state, table } = scene;
  const championOf = (action: Action): Unit => findUnit(state, (action as ActionOf<'champion'>).unit)!;
  const merits: number[] = [];
  let best = -Infinity;
  let crowding = 0;
  for (const action of options) {
    const champion = championOf(action);
    const gain = onMap(champion) ? gainOfMoving(scene, champion) : -Infinity;
    if (onMap(champion)) crowding = CROWDING;
    best = Math.max(best, gain);
    merits.push(gain);
  }
  const pips = sum(state.dice);
  // Those at the outpost are looked at only if walking out could do better.
  const mayDoBetter = best < pips - crowding || state.dice.includes(table.rules.portalRoll);
  for (let index = 0; index < options.length; index++) {
    const champion = championOf(options[index]);
    if (!onMap(champion)) merits[index] = (mayDoBetter ? gainOfMoving(scene, champion) : pips / 2) - crowding;
  }
  return merits;
}

/** What an action gains for the seat that takes it, against the champions' cost before. */
function gainBy(lookAhead: LookAhead, state: State, action: Action, before: number): number {
  const saved = before - lookAhead.costAfter(state, action);
  return (state.actor === 'champions' ? saved : -saved) - (action.type === 'use' ? LEAST_GAIN : 0);
}

/** The steps come first among the options, and any powers after them. */
function stepMerits(scene: Scene, options: readonly Action[], random: Random): number[] {
  const { lore, state } = scene;
  const unit = findUnit(state, state.active)!;
  const steps = (
    options[options.length - 1].type === 'move' ? options : options.filter(({ type }) => type === 'move')
  ) as readonly Step[];
  const merits = isChampion(unit)
    ? new RoutePlan(new Traveller(scene, unit)).meritsOf(steps)
    : ambushMerits(scene, unit, steps);
  if (steps.length === options.length) return merits;

  const best = steps.length > 0 ? Math.max(...merits) : 0;
  const lookAhead = new LookAhead(lore, random);
  const before = costOfPosition(lore, state);
  for (const action of options.slice(steps.length))
    merits.push(action.type === 'use' ? best + gainBy(lookAhead, state, action, before) : best);
  return merits;
}

export function rateOptions(lore: Lore, state: State, options: readonly Action[], random: Random): number[] {
  const scene = sceneOf(lore, state);
  const frame = topFrame(scene);
  switch (frame.kind) {
    case 'pick':
      return pickMerits(scene, options);
    case 'step':
      return stepMerits(scene, options, random);
    case 'test':
      return remedyMerits(scene, frame, options);
    case 'learn':
    case 'shop':
      return purchaseMerits(scene, frame.kind === 'shop' ? frame.unit : null, options, random);
    default: {
      const [lookAhead, likely] = [new LookAhead(lore, random), shortList(lore, scene, options)];
      return options.map((action) =>
        likely.includes(action) ? gainBy(lookAhead, state, action, 0) : -Infinity,
      );
    }
  }
}
