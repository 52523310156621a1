// The invariants of a state. The tests hold every position to them, and a save is refused if it breaks one.
import { firstFaults, misshapen } from '../core/toolkit/shape';
import { flowFaults } from './faults/flow';
import { boardFaults, objectiveFaults, pieceFaults } from './faults/position';
import { misshapenFields } from './faults/state-shape';
import type { Play } from './rules/play';

export function faultsOf(play: Play): string[] {
  return firstFaults([
    () => misshapenFields(play.table, play.state).map(misshapen),
    () => [...objectiveFaults(play), ...boardFaults(play)],
    () => [...pieceFaults(play)],
    () => [...flowFaults(play)],
  ]);
}
