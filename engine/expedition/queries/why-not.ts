import { count, listOf } from '../../core/words';
import { FACES } from '../actions';
import { isTile, perilOf } from '../map/board';
import { JUMP_DISTANCE, measure, UNREACHABLE } from '../map/distances';
import { landingsFor } from '../rules/legal-steps';
import type { Play } from '../rules/play';
import { tokenAt } from '../rules/tokens';
import { findUnit, sideOf, standingOn } from '../rules/units';
import { OUTPOST, type Unit } from '../state';
import { unitName } from '../table';

function tilesAway({ table }: Play, unit: Unit, tile: number): number {
  if (unit.at !== OUTPOST) return table.distances.from(unit.at)[tile];
  // The entry is the first tile of the walk.
  return Math.min(UNREACHABLE, measure(table.board, table.board.entries)[tile] + 1);
}

function outOfReach(play: Play, unit: Unit, die: number, tile: number): string {
  const { board, rules } = play.table;
  const jump = board.jumps[unit.at]?.find(({ to }) => to === tile);
  if (jump) return `The jump to this tile takes a die of exactly ${jump.rating}.`;
  if (unit.at === OUTPOST && tokenAt(play.state, tile) === 'portal')
    return `Entering by a portal takes a die of ${rules.portalRoll}.`;
  const away = tilesAway(play, unit, tile);
  if (away === UNREACHABLE) return 'No road leads there from here.';
  if (away >= JUMP_DISTANCE) return `Too far for a ${die}: it lies beyond a jump, or a very long walk.`;
  if (away > die) return `Too far for a ${die}: it is ${count(away, 'tile')} away by road.`;
  const fitting = FACES.filter((face) => landingsFor(play, unit, face).some(({ to }) => to === tile));
  return `A die is spent in full, and no route of exactly ${die} ends here. It takes a ${listOf(fitting.map(String), 'or')}.`;
}

/** Why the active unit cannot end a step on a cell with this die, or null if it can. */
export function whyNotStep(play: Play, die: number, cell: number): string | null {
  const { table, state } = play;
  const unit = findUnit(state, state.active)!;
  const symbol = table.board.symbols[cell];
  const peril = perilOf(symbol);
  if (peril > 0)
    return `Perilous terrain: nobody stops here. From beside it, a die of ${peril} jumps straight over.`;
  if (!isTile(symbol)) return 'There is no road here.';
  if (cell === unit.at) return 'A step cannot end on the tile where it began.';
  const friend = standingOn(sideOf(state, unit), cell);
  if (friend)
    return `${unitName(table, friend.id)} stands here. A step may pass a friend, but not end on one.`;
  return landingsFor(play, unit, die).some(({ to }) => to === cell)
    ? null
    : outOfReach(play, unit, die, cell);
}
