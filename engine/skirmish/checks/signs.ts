// Whether the rows and the levels of a map can be read.
import { cellName } from '../../core/grid';
import { LIMITS } from '../../core/limits';
import { error, pointer, type Problem, warning } from '../../core/problems';
import { count } from '../../core/words';
import { nameOf } from '../../editing/things';
import type { MapContent } from '../../generated/skirmish';
import { gridOf } from '../map/board';
import { SIGNS, terrainOfSign, TOP_LEVEL } from '../map/terrain';

const LEVEL_SIGN = new RegExp(`^[.0-${TOP_LEVEL}]$`);

/** Safe on a map of any size, so it comes before a board is built. */
export function sizeErrors(map: MapContent, path: string): Problem[] {
  const { rows } = map;
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  if (width <= LIMITS.mapSide && rows.length <= LIMITS.mapSide) return [];
  const message = `The map “${nameOf(map)}” is ${width}×${rows.length} squares. The limit is ${LIMITS.mapSide}×${LIMITS.mapSide}.`;
  return [error('limit', pointer(path, 'rows'), message)];
}

function at(map: MapContent, row: number, column: number, problem: Problem): Problem {
  const grid = gridOf(map);
  const isOnMap = row < grid.height && column < grid.width;
  return isOnMap ? { ...problem, cell: cellName(grid, row * grid.width + column) } : problem;
}

function rowErrors(map: MapContent, path: string): Problem[] {
  const expected = [...(map.rows[0] ?? '')].length;
  return map.rows.flatMap((text, row) => {
    const signs = [...text];
    const report = (code: string, column: number, fault: string): Problem => {
      const message = `Row ${row + 1} of the map “${nameOf(map)}” has ${fault}.`;
      return at(map, row, column, error(code, pointer(path, 'rows', row), message));
    };
    const stranger = signs.findIndex((sign) => !terrainOfSign(sign));
    if (stranger >= 0) {
      const known = Object.values(SIGNS).join(' ');
      const fault = `“${signs[stranger]}” in column ${stranger + 1}. A square is one of ${known}`;
      return report('map-symbol', stranger, fault);
    }
    if (signs.length === expected) return [];
    const fault = `${count(signs.length, 'square')}, but row 1 has ${expected}. Fill the gap with #`;
    return report('map-ragged', Math.min(signs.length, expected), fault);
  });
}

function levelProblems(map: MapContent, path: string): Problem[] {
  return (map.levels ?? []).slice(0, LIMITS.mapSide + 1).flatMap((text, row) => {
    const signs = [...text];
    const where = pointer(path, 'levels', row);
    const subject = `Row ${row + 1} of the levels of the map “${nameOf(map)}”`;
    const stranger = signs.findIndex((sign) => !LEVEL_SIGN.test(sign));
    if (stranger >= 0) {
      const message = `${subject} has “${signs[stranger]}” in column ${stranger + 1}. A level is 1 to ${TOP_LEVEL}, or a full stop for the ground.`;
      return at(map, row, stranger, error('level-symbol', where, message));
    }
    const beyond = signs.findIndex((sign, column) => Number(sign) > 0 && !map.rows[row]?.[column]);
    return beyond < 0
      ? []
      : warning('stray-level', where, `${subject} raises column ${beyond + 1}, which is off the map.`);
  });
}

export function signProblems(map: MapContent, path: string): Problem[] {
  const oversize = sizeErrors(map, path);
  return oversize.length > 0 ? oversize : [...rowErrors(map, path), ...levelProblems(map, path)];
}
