// Ways to move a shape that keep it whole: neighbours stay neighbours, on squares and on hexes.
import type { GridKind } from '../../core/grid';
import { halvesOf, type Spot, spotAt } from './spots';

export type Motion = (spot: Spot) => Spot;
export type Axis = 'horizontal' | 'vertical';

/** The middle of the box round some spots. It may lie between cells. */
function middleOf(kind: GridKind, spots: readonly Spot[]): { halves: number; row: number } {
  const halfway = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  return {
    halves: halfway(spots.map((spot) => halvesOf(kind, spot))),
    row: halfway(spots.map(({ row }) => row)),
  };
}

/** The spot nearest to the middle. Keep it while turning a shape, and a full turn ends where it began. */
export function pivotOf(kind: GridKind, spots: readonly Spot[]): Spot {
  const { halves, row } = middleOf(kind, spots);
  return spotAt(kind, Math.round(halves), Math.floor(row));
}

export function shift(kind: GridKind, from: Spot, to: Spot): Motion {
  const across = halvesOf(kind, to) - halvesOf(kind, from);
  return (spot) => spotAt(kind, halvesOf(kind, spot) + across, spot.row + to.row - from.row);
}

/** Squares flip within their box. Hexes flip about the pivot, since a mirror between two rows fits no hex. */
export function flip(kind: GridKind, spots: readonly Spot[], pivot: Spot, axis: Axis): Motion {
  const mirror = middleOf(kind, kind === 'hex' ? [pivot] : spots);
  return (spot) =>
    axis === 'horizontal'
      ? spotAt(kind, 2 * mirror.halves - halvesOf(kind, spot), spot.row)
      : spotAt(kind, halvesOf(kind, spot), 2 * mirror.row - spot.row);
}

/** By a quarter on squares and a sixth on hexes. `way` is 1 for clockwise. */
export function turn(kind: GridKind, spots: readonly Spot[], pivot: Spot, way: 1 | -1): Motion {
  const middle = middleOf(kind, spots);
  const turnsInPlace = kind === 'square' && Number.isInteger(middle.halves / 2 + middle.row);
  const hub = turnsInPlace ? middle : middleOf(kind, [pivot]);
  return (spot) => {
    const [across, down] = [halvesOf(kind, spot) - hub.halves, spot.row - hub.row];
    return kind === 'hex'
      ? spotAt(kind, hub.halves + (across - 3 * way * down) / 2, hub.row + (way * across + down) / 2)
      : spotAt(kind, hub.halves - 2 * way * down, hub.row + (way * across) / 2);
  };
}
