// How an enemy moves by itself, in solo and co-op.
import type { PursuitAim, TieBreak } from '../events';
import { type DistanceField, UNREACHABLE } from '../map/distances';
import { forEachWalk, leap, type Step, walk } from '../map/routes';
import { hasBoon } from '../powers/stats';
import type { Unit } from '../state';
import { distinctValues } from './dice';
import type { Play } from './play';
import { cardOf, findUnit, onMap, standingOn } from './units';

export interface Pursuit {
  readonly step: Step;
  readonly attacksTarget: boolean;
  /** The health of another champion that it attacks, or Infinity. */
  readonly victimHealth: number;
  readonly shortcut: boolean;
  readonly distance: number;
  readonly distanceToGoal: number;
}

/** In order. Each is negative when the first step is the better. */
const CRITERIA: readonly { tie: TieBreak | null; compare(a: Pursuit, b: Pursuit): number }[] = [
  { tie: null, compare: (a, b) => Number(b.attacksTarget) - Number(a.attacksTarget) },
  { tie: null, compare: (a, b) => Number(b.victimHealth < Infinity) - Number(a.victimHealth < Infinity) },
  {
    tie: 'weaker',
    compare: (a, b) => (a.victimHealth === b.victimHealth ? 0 : a.victimHealth - b.victimHealth),
  },
  { tie: null, compare: (a, b) => Number(b.shortcut) - Number(a.shortcut) },
  { tie: null, compare: (a, b) => a.distance - b.distance },
  { tie: 'higher-die', compare: (a, b) => b.step.die - a.step.die },
  { tie: 'in-the-way', compare: (a, b) => a.distanceToGoal - b.distanceToGoal },
  { tie: 'reading-order', compare: (a, b) => a.step.to - b.step.to },
];

export function comparePursuits(a: Pursuit, b: Pursuit): number {
  for (const { compare } of CRITERIA) {
    const order = compare(a, b);
    if (order !== 0) return order;
  }
  return 0;
}

function distancesTo(play: Play, enemy: Unit, champion: Unit): DistanceField {
  const { distances } = play.table;
  return cardOf(play, enemy).kind === 'minion'
    ? distances.minionFrom(champion.at)
    : distances.from(champion.at);
}

/** Picks the nearest champion on the map; if tied, the one with less health, then the first of the party. */
export function pickQuarry(play: Play, enemy: Unit): Unit | undefined {
  let quarry: Unit | undefined;
  let least = UNREACHABLE;
  let tie: 'health' | 'order' | null = null;
  for (const champion of play.state.champions) {
    if (!onMap(champion)) continue;
    const distance = distancesTo(play, enemy, champion)[enemy.at];
    if (distance < least) {
      quarry = champion;
      least = distance;
      tie = null;
    } else if (quarry && distance === least) {
      if (champion.health === quarry.health) tie = 'order';
      else if (champion.health < quarry.health) [quarry, tie] = [champion, 'health'];
      else tie ??= 'health';
    }
  }
  play.state.quarry = quarry?.id ?? null;
  if (quarry) play.events?.push({ type: 'hunt', unit: enemy.id, target: quarry.id, distance: least, tie });
  return quarry;
}

/** The champion that the enemy is after, picked afresh if it has none or that one has left the map. */
export function currentQuarry(play: Play, enemy: Unit): Unit | undefined {
  const hunted = findUnit(play.state, play.state.quarry);
  return hunted && onMap(hunted) ? hunted : pickQuarry(play, enemy);
}

/** Every step without tricks, best first. */
export function rankPursuits(play: Play, enemy: Unit, quarry: Unit, dice: readonly number[]): Pursuit[] {
  const { table, state } = play;
  const from = enemy.at;
  const distances = distancesTo(play, enemy, quarry);
  const pursuits: Pursuit[] = [];

  const isNew = (die: number, to: number): boolean =>
    !standingOn(state.enemies, to) && !pursuits.some(({ step }) => step.die === die && step.to === to);
  const add = (step: Step): void => {
    const victim = standingOn(state.champions, step.to);
    pursuits.push({
      step,
      attacksTarget: victim === quarry,
      victimHealth: victim && victim !== quarry ? victim.health : Infinity,
      shortcut: step.by === 'jump' && distances[from] - distances[step.to] > step.die,
      distance: distances[step.to],
      distanceToGoal: table.distances.toTarget[step.to],
    });
  };
  const closesIn = (tile: number, route: readonly number[]): boolean =>
    distances[tile] < distances[route.length > 0 ? route[route.length - 1] : from] ||
    route.includes(quarry.at);

  for (const die of distinctValues(dice)) {
    for (const { to, rating } of table.board.jumps[from]) {
      const allowed = rating === die || hasBoon(play, enemy, 'jump-any-die');
      if (allowed && distances[to] < distances[from] && isNew(die, to)) add(leap(die, from, to, 'jump'));
    }
    const consider = (route: readonly number[]): void => {
      if (isNew(die, route[die - 1])) add(walk(die, from, route));
    };
    forEachWalk(table.board, from, die, consider, closesIn);
  }
  return pursuits.sort(comparePursuits);
}

/** Why the first of the ranked steps was taken. */
export function explainPursuit([best, ...others]: readonly Pursuit[]): {
  aim: PursuitAim;
  tie: TieBreak | null;
} {
  const rival = others.find(({ step }) => step.to !== best.step.to);
  const tie = (rival && CRITERIA.find(({ compare }) => compare(best, rival) !== 0)?.tie) ?? null;
  if (best.attacksTarget) return { aim: 'attack-target', tie };
  if (best.victimHealth < Infinity) return { aim: 'attack-other', tie };
  return { aim: best.shortcut ? 'shortcut' : 'nearest', tie };
}
