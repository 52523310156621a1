import { areNeighbours, cellNamed, type Grid, NO_CELL } from '../../core/grid';
import { LIMITS } from '../../core/limits';
import { error, pointer, type Problem, warning } from '../../core/problems';
import { count, listOf } from '../../core/words';
import type { MapContent } from '../../generated/expedition';
import {
  buildBoard,
  ENTRY,
  gridOf,
  isTile,
  PLAIN,
  SPAWN_SYMBOLS,
  SYMBOLS,
  TARGET,
  TIERS,
} from '../map/board';
import { measure, UNREACHABLE } from '../map/distances';

/** The walks from a tile grow as its neighbours to the sixth power. */
const MOST_LINKS_A_TILE = 8;

/** Each stage needs the one before it to be sound, so the first that finds errors is the last to run. */
export function checkMap(map: MapContent, path: string): Problem[] {
  for (const stage of [shapeErrors, featureErrors]) {
    const errors = stage(map, path);
    if (errors.length > 0) return errors;
  }
  return reachProblems(map, path);
}

function shapeErrors({ name, rows }: MapContent, path: string): Problem[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width > LIMITS.mapSide || rows.length > LIMITS.mapSide) {
    const limit = `${LIMITS.mapSide}×${LIMITS.mapSide}`;
    return [
      error(
        'limit',
        pointer(path, 'rows'),
        `The map “${name}” is ${width}×${rows.length} cells. The limit is ${limit}.`,
      ),
    ];
  }
  return rows.flatMap((row, index) => {
    const at = pointer(path, 'rows', index);
    const stranger = [...row].findIndex((symbol) => !SYMBOLS.includes(symbol));
    if (stranger >= 0) {
      const message = `Row ${index + 1} of the map “${name}” has “${[...row][stranger]}” in column ${stranger + 1}. A map uses only . S T E M H # and 1 to 6.`;
      return error('map-symbol', at, message);
    }
    if (row.length === rows[0].length) return [];
    return error(
      'map-ragged',
      at,
      `Row ${index + 1} of the map “${name}” has ${count(row.length, 'cell')}, but row 1 has ${rows[0].length}. Fill the gap with #.`,
    );
  });
}

function featureErrors(map: MapContent, path: string): Problem[] {
  const grid = gridOf(map);
  const symbols = map.rows.join('');
  const rows = pointer(path, 'rows');
  const errors: Problem[] = [];
  if (!symbols.includes(ENTRY))
    errors.push(
      error('no-entry', rows, `The map “${map.name}” has no entry tile (S), so no champion can set out.`),
    );
  if (!symbols.includes(TARGET))
    errors.push(
      error('no-target', rows, `The map “${map.name}” has no target tile (T), so the game cannot be won.`),
    );
  for (const tier of TIERS) {
    const found = symbols.split(SPAWN_SYMBOLS[tier]).length - 1;
    if (found === 1) continue;
    errors.push(
      error(
        'spawn-tiles',
        rows,
        `The map “${map.name}” needs exactly one ${tier} spawn tile (${SPAWN_SYMBOLS[tier]}), but has ${found}.`,
      ),
    );
  }
  const report = (
    list: 'walls' | 'links' | 'tokens' | 'labels',
    code: string,
    faults: (string | null)[],
  ): void =>
    faults.forEach(
      (fault, index) =>
        fault && errors.push(error(code, pointer(path, list, index), `On the map “${map.name}”, ${fault}.`)),
    );
  report(
    'walls',
    'bad-wall',
    (map.walls ?? []).map((wall) => wallFault(grid, wall)),
  );
  report('links', 'bad-link', linkFaults(grid, symbols, map.links ?? []));
  report('tokens', 'bad-token', tokenFaults(grid, symbols, map.tokens ?? []));
  report(
    'labels',
    'bad-label',
    (map.labels ?? []).map(({ at }) => outside(grid, 'a label', [at])),
  );
  return errors;
}

function outside(grid: Grid, what: string, names: readonly string[]): string | null {
  const name = names.find((each) => cellNamed(grid, each) === NO_CELL);
  return name ? `${what} names ${name}, which lies outside the map` : null;
}

function wallFault(grid: Grid, [a, b]: [string, string]): string | null {
  const touching = (): boolean => areNeighbours(grid, cellNamed(grid, a), cellNamed(grid, b));
  return (
    outside(grid, 'a wall', [a, b]) ??
    (touching() ? null : `a wall stands between ${a} and ${b}, which are not neighbours`)
  );
}

function linkFaults(grid: Grid, symbols: string, links: [string, string][]): (string | null)[] {
  const ends = new Map<string, number>();
  return links.map((link) => {
    for (const name of link) ends.set(name, (ends.get(name) ?? 0) + 1);
    const loose = link.find((name) => !isTile(symbols[cellNamed(grid, name)]));
    const crowded = link.find((name) => ends.get(name) === MOST_LINKS_A_TILE + 1);
    if (loose) return outside(grid, 'a link', link) ?? `a link ends on ${loose}, which is not a tile`;
    if (link[0] === link[1]) return `a link joins ${link[0]} to itself`;
    return crowded ? `${crowded} has more than the limit of ${MOST_LINKS_A_TILE} links` : null;
  });
}

function tokenFaults(grid: Grid, symbols: string, tokens: { at: string }[]): (string | null)[] {
  const taken = new Set<string>();
  return tokens.map(({ at }) => {
    if (symbols[cellNamed(grid, at)] !== PLAIN)
      return outside(grid, 'a token', [at]) ?? `a token starts on ${at}, which is not a plain tile`;
    if (taken.has(at)) return `two tokens start on ${at}, and a tile holds only one`;
    taken.add(at);
    return null;
  });
}

function reachProblems(map: MapContent, path: string): Problem[] {
  const board = buildBoard(map);
  const portals = (map.tokens ?? [])
    .filter(({ kind }) => kind === 'portal')
    .map(({ at }) => cellNamed(board.grid, at));
  const distances = measure(board, [...board.entries, ...portals]);
  const isCutOff = (tile: number): boolean => distances[tile] === UNREACHABLE;
  const rowPath = (tile: number): string => pointer(path, 'rows', Math.floor(tile / board.grid.width));

  const problems: Problem[] = [];
  const lost = board.targets.filter(isCutOff);
  if (lost.length > 0) {
    const report = lost.length === board.targets.length ? error : warning;
    const names = listOf(
      lost.slice(0, 5).map((tile) => board.names[tile]),
      'or',
    );
    problems.push(
      report(
        'unreachable-target',
        rowPath(lost[0]),
        `On the map “${map.name}”, no walk or jump leads from an entry to the target on ${names}.`,
      ),
    );
  }
  for (const tier of TIERS.filter((each) => isCutOff(board.spawns[each]))) {
    const tile = board.spawns[tier];
    problems.push(
      warning(
        'unreachable-spawn',
        rowPath(tile),
        `On the map “${map.name}”, an enemy on the ${tier} spawn tile ${board.names[tile]} can reach nobody.`,
      ),
    );
  }
  return problems;
}
