import type { MoveKind } from '../events';
import { TARGET } from '../map/board';
import { UNREACHABLE } from '../map/distances';
import { SAFE, type Unit } from '../state';
import { endIfDecided } from './ending';
import type { Play } from './play';
import { isChampion, placeName, seatOf, unitAt } from './units';

/** Every change of place goes through here, since a champion is safe however it reaches a target tile. */
export function moveUnit(play: Play, unit: Unit, route: readonly number[], by: MoveKind): void {
  const { table, events } = play;
  const to = route[route.length - 1];
  events?.push({
    type: 'moved',
    unit: unit.id,
    from: placeName(table, unit.at),
    to: placeName(table, to),
    route: route.map((tile) => placeName(table, tile)),
    by,
    reasoned: seatOf(play, unit) === null && (by === 'walk' || by === 'jump'),
  });
  unit.at = to;
  if (isChampion(unit) && to >= 0 && table.board.symbols[to] === TARGET) {
    unit.at = SAFE;
    events?.push({ type: 'safe', unit: unit.id, at: table.board.names[to] });
    endIfDecided(play);
  }
}

/** The tile itself if it is free, and else the nearest that is, first in reading order. Null if there is none. */
export function nearestFreeTile({ table, state }: Play, tile: number): number | null {
  if (!unitAt(state, tile)) return tile;
  const distances = table.distances.from(tile);
  let nearest: number | null = null;
  let least = UNREACHABLE;
  for (const candidate of table.board.tiles) {
    if (distances[candidate] < least && !unitAt(state, candidate)) {
      nearest = candidate;
      least = distances[candidate];
    }
  }
  return nearest;
}
