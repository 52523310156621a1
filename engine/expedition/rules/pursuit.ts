// How an enemy moves by itself, in solo and co-op.
import type { PursuitAim, TieBreak } from '../events';
import { type DistanceField, UNREACHABLE } from '../map/distances';
import { leap, overshoots, type Step } from '../map/routes';
import { hasBoon } from '../powers/stats';
import type { Unit } from '../state';
import { distinctValues } from './dice';
import type { Play } from './play';
import { cardOf, findUnit, onMap, standingOn } from './units';

export interface Pursuit {
  readonly step: Step;
  readonly attacksTarget: boolean;
  /** The health of another champion that it attacks, or NO_VICTIM. */
  readonly victimHealth: number;
  readonly shortcut: boolean;
  readonly distance: number;
  readonly distanceToGoal: number;
}

/** More health than anybody has, so that any victim is preferred to none. */
const NO_VICTIM = 1_000_000;

/** Negative when the first step is the better. */
export function comparePursuits(a: Pursuit, b: Pursuit): number {
  if (a.attacksTarget !== b.attacksTarget) return a.attacksTarget ? -1 : 1;
  if (a.victimHealth !== b.victimHealth) return a.victimHealth - b.victimHealth;
  if (a.shortcut !== b.shortcut) return a.shortcut ? -1 : 1;
  return (
    a.distance - b.distance ||
    b.step.die - a.step.die ||
    a.distanceToGoal - b.distanceToGoal ||
    a.step.to - b.step.to
  );
}

/** Which of those comparisons put the best step ahead, if the two achieve the same. */
function tieBreak(best: Pursuit, rival: Pursuit): TieBreak | null {
  if (best.attacksTarget) return null;
  if (best.victimHealth !== rival.victimHealth) return rival.victimHealth === NO_VICTIM ? null : 'weaker';
  if (best.shortcut !== rival.shortcut || best.distance !== rival.distance) return null;
  if (best.step.die !== rival.step.die) return 'higher-die';
  return best.distanceToGoal === rival.distanceToGoal ? 'reading-order' : 'in-the-way';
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

/** Puts a step in its place among a few. A walk gives way to the jump with the same die and end. */
function rank(ranked: Pursuit[], pursuit: Pursuit): void {
  for (const { step } of ranked) if (step.to === pursuit.step.to && step.die === pursuit.step.die) return;
  let place = ranked.push(pursuit) - 1;
  for (; place > 0 && comparePursuits(pursuit, ranked[place - 1]) < 0; place--)
    ranked[place] = ranked[place - 1];
  ranked[place] = pursuit;
}

/** Every step without tricks, best first. */
export function rankPursuits(play: Play, enemy: Unit, quarry: Unit, dice: readonly number[]): Pursuit[] {
  const { table, state } = play;
  const from = enemy.at;
  const distances = distancesTo(play, enemy, quarry);
  const ranked: Pursuit[] = [];

  const consider = (step: Step): void => {
    if (standingOn(state.enemies, step.to)) return;
    const victim = standingOn(state.champions, step.to);
    rank(ranked, {
      step,
      attacksTarget: victim === quarry,
      victimHealth: victim && victim !== quarry ? victim.health : NO_VICTIM,
      shortcut: step.by === 'jump' && distances[from] - distances[step.to] > step.die,
      distance: distances[step.to],
      distanceToGoal: table.distances.toTarget[step.to],
    });
  };

  for (const die of distinctValues(dice)) {
    for (const { to, rating } of table.board.jumps[from]) {
      if (distances[to] < distances[from] && (rating === die || hasBoon(play, enemy, 'jump-any-die')))
        consider(leap(die, from, to, 'jump'));
    }
    if (distances[from] < die) {
      for (const step of overshoots(table.board, distances, from, die)) consider(step);
      continue;
    }
    // A walk closes in with every tile just when it ends as much nearer as it is long.
    for (const step of table.landings(from, die)) {
      if (distances[from] - distances[step.to] === die) consider(step);
    }
  }
  return ranked;
}

/** Why the first of the ranked steps was taken. */
export function explainPursuit(ranked: readonly Pursuit[]): { aim: PursuitAim; tie: TieBreak | null } {
  const best = ranked[0];
  const rival = ranked.find(({ step }) => step.to !== best.step.to);
  const tie = rival ? tieBreak(best, rival) : null;
  if (best.attacksTarget) return { aim: 'attack-target', tie };
  if (best.victimHealth !== NO_VICTIM) return { aim: 'attack-other', tie };
  return { aim: best.shortcut ? 'shortcut' : 'nearest', tie };
}
