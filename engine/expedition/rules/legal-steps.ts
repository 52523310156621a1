import { leap, type Step } from '../map/routes';
import { hasBoon } from '../powers/stats';
import { OUTPOST, type Unit } from '../state';
import { distinctValues } from './dice';
import type { Play } from './play';
import { tilesWith } from './tokens';
import { onMap, sideOf, standingOn } from './units';

/** Where one die can take a unit, whoever stands there. */
export function landingsFor(play: Play, unit: Unit, die: number): readonly Step[] {
  const { table, state } = play;
  const plain = table.landings(unit.at, die);
  let leaps: Step[];
  if (unit.at === OUTPOST && die === table.rules.portalRoll) {
    leaps = tilesWith(state, 'portal').map((portal) => leap(die, OUTPOST, portal, 'portal'));
  } else if (onMap(unit) && table.board.jumps[unit.at].length > 0 && hasBoon(play, unit, 'jump-any-die')) {
    leaps = table.board.jumps[unit.at].map(({ to }) => leap(die, unit.at, to, 'jump'));
  } else {
    return plain;
  }
  if (leaps.length === 0) return plain;
  // A leap passes over no hazard, so it takes the place of a walk to the same tile.
  return [...plain.filter((step) => !leaps.some(({ to }) => to === step.to)), ...leaps];
}

/** One step for each distinct die and destination. */
export function legalSteps(play: Play, unit: Unit): Step[] {
  const side = sideOf(play.state, unit);
  const steps: Step[] = [];
  for (const die of distinctValues(play.state.dice)) {
    for (const step of landingsFor(play, unit, die)) {
      if (!standingOn(side, step.to)) steps.push(step);
    }
  }
  return steps;
}

export function hasLegalStep(play: Play, unit: Unit): boolean {
  const side = sideOf(play.state, unit);
  for (const die of play.state.dice) {
    for (const step of landingsFor(play, unit, die)) if (!standingOn(side, step.to)) return true;
  }
  return false;
}
