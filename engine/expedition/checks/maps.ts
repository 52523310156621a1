import { areNeighbours, cellName, cellNamed, type Grid, NO_CELL } from '../../core/grid';
import { LIMITS } from '../../core/limits';
import { error, pointer, type Problem, warning } from '../../core/problems';
import { count, listOf } from '../../core/words';
import { nameOf } from '../../editing/things';
import type { MapContent } from '../../generated/expedition';
import { draftGrid, featuresOf, tidied } from '../editing/map/draft';
import { type Board, buildBoard, isTile, PLAIN, SPAWN_SYMBOLS, SYMBOLS, TIERS } from '../map/board';
import { measure, UNREACHABLE } from '../map/distances';

/** The walks from a tile grow as its neighbours to the sixth power. */
export const MOST_LINKS_A_TILE = 8;

/** What is wrong with a wall, a link, a token or a label, and the cell to show for it. */
type Fault = { text: string; cell?: string } | null;

/** Where the rows themselves are wrong, the names of cells cannot be trusted, so nothing more is said. */
export function checkMap(draft: MapContent, path: string): Problem[] {
  const map = { ...draft, name: nameOf(draft) };
  const misshapen = shapeErrors(map, path);
  if (misshapen.length > 0) return misshapen;
  const sound = tidied(map);
  const board = buildBoard(sound);
  return [
    ...landmarkErrors(map, board, path),
    ...featureErrors(map, board, path),
    ...reachProblems(sound, board, path),
  ];
}

function on(cell: string | undefined, problem: Problem): Problem {
  return cell === undefined ? problem : { ...problem, cell };
}

function shapeErrors(map: MapContent, path: string): Problem[] {
  const { name, rows } = map;
  const grid = draftGrid(map);
  if (grid.width > LIMITS.mapSide || grid.height > LIMITS.mapSide) {
    const message = `The map “${name}” is ${grid.width}×${grid.height} cells. The limit is ${LIMITS.mapSide}×${LIMITS.mapSide}.`;
    return [error('limit', pointer(path, 'rows'), message)];
  }
  const expected = [...(rows[0] ?? '')].length;
  return rows.flatMap((row, index) => {
    const symbols = [...row];
    const report = (code: string, column: number, fault: string): Problem =>
      on(
        cellName(grid, index * grid.width + column),
        error(code, pointer(path, 'rows', index), `Row ${index + 1} of the map “${name}” has ${fault}.`),
      );
    const stranger = symbols.findIndex((symbol) => !SYMBOLS.includes(symbol));
    if (stranger >= 0) {
      const fault = `“${symbols[stranger]}” in column ${stranger + 1}. A map uses only . S T E M H # and 1 to 6`;
      return report('map-symbol', stranger, fault);
    }
    if (symbols.length === expected) return [];
    const fault = `${count(symbols.length, 'cell')}, but row 1 has ${expected}. Fill the gap with #`;
    return report('map-ragged', Math.min(symbols.length, expected), fault);
  });
}

function landmarkErrors(map: MapContent, board: Board, path: string): Problem[] {
  const report = (code: string, fault: string): Problem =>
    error(code, pointer(path, 'rows'), `The map “${map.name}” ${fault}.`);
  const errors: Problem[] = [];
  if (board.entries.length === 0)
    errors.push(report('no-entry', 'has no entry tile, so no champion can set out'));
  if (board.targets.length === 0)
    errors.push(report('no-target', 'has no target tile, so the game cannot be won'));
  for (const tier of TIERS) {
    const found = board.tiles.filter((tile) => board.symbols[tile] === SPAWN_SYMBOLS[tier]);
    if (found.length === 1) continue;
    // The editor moves a spawn tile, so a second one is a slip in the file's characters.
    const fault =
      found.length === 0
        ? `has no ${tier} spawn tile, so ${tier} enemies have nowhere to appear`
        : `needs exactly one ${tier} spawn tile, but has ${found.length}`;
    errors.push(on(board.names[found[1]], report('spawn-tiles', fault)));
  }
  return errors;
}

function featureErrors(map: MapContent, { grid, symbols }: Board, path: string): Problem[] {
  const { walls, links, tokens, labels } = featuresOf(map);
  const report = (list: string, code: string, faults: Fault[]): Problem[] =>
    faults.flatMap((fault, index) =>
      fault
        ? on(fault.cell, error(code, pointer(path, list, index), `On the map “${map.name}”, ${fault.text}.`))
        : [],
    );
  return [
    ...report(
      'walls',
      'bad-wall',
      walls.map((wall) => wallFault(grid, wall)),
    ),
    ...report('links', 'bad-link', linkFaults(grid, symbols, links)),
    ...report('tokens', 'bad-token', tokenFaults(grid, symbols, tokens)),
    ...report(
      'labels',
      'bad-label',
      labels.map(({ at }) => outside(grid, 'a label', [at])),
    ),
  ];
}

function outside(grid: Grid, what: string, names: readonly string[]): Fault {
  const isInside = (name: string): boolean => cellNamed(grid, name) !== NO_CELL;
  const name = names.find((each) => !isInside(each));
  if (name === undefined) return null;
  return { text: `${what} names ${name}, which lies outside the map`, cell: names.find(isInside) };
}

function wallFault(grid: Grid, [a, b]: [string, string]): Fault {
  const stray = outside(grid, 'a wall', [a, b]);
  if (stray || areNeighbours(grid, cellNamed(grid, a), cellNamed(grid, b))) return stray;
  return { text: `a wall stands between ${a} and ${b}, which are not neighbours`, cell: a };
}

function linkFaults(grid: Grid, symbols: string, links: [string, string][]): Fault[] {
  const ends = new Map<string, number>();
  return links.map((link) => {
    for (const name of link) ends.set(name, (ends.get(name) ?? 0) + 1);
    const loose = link.find((name) => !isTile(symbols[cellNamed(grid, name)]));
    const crowded = link.find((name) => ends.get(name) === MOST_LINKS_A_TILE + 1);
    if (loose)
      return (
        outside(grid, 'a link', link) ?? { text: `a link ends on ${loose}, which is not a tile`, cell: loose }
      );
    if (link[0] === link[1]) return { text: `a link joins ${link[0]} to itself`, cell: link[0] };
    return crowded
      ? { text: `${crowded} has more than the limit of ${MOST_LINKS_A_TILE} links`, cell: crowded }
      : null;
  });
}

function tokenFaults(grid: Grid, symbols: string, tokens: { at: string }[]): Fault[] {
  const taken = new Set<string>();
  return tokens.map(({ at }) => {
    if (symbols[cellNamed(grid, at)] !== PLAIN)
      return (
        outside(grid, 'a token', [at]) ?? {
          text: `a token starts on ${at}, which is not a plain tile`,
          cell: at,
        }
      );
    if (taken.has(at)) return { text: `two tokens start on ${at}, and a tile holds only one`, cell: at };
    taken.add(at);
    return null;
  });
}

/** The tiles that no walk or jump leads to, from an entry or from a portal that is there at the start. */
export function cutOffTiles(map: MapContent, board: Board): number[] {
  const portals = featuresOf(map)
    .tokens.filter(({ kind }) => kind === 'portal')
    .map(({ at }) => cellNamed(board.grid, at));
  const distances = measure(board, [...board.entries, ...portals]);
  return board.tiles.filter((tile) => distances[tile] === UNREACHABLE);
}

function reachProblems(map: MapContent, board: Board, path: string): Problem[] {
  // Without an entry all is cut off, and one problem says so already.
  if (board.entries.length === 0) return [];
  const cutOff = new Set(cutOffTiles(map, board));
  const report = (kind: typeof error, code: string, tile: number, fault: string): Problem =>
    on(
      board.names[tile],
      kind(
        code,
        pointer(path, 'rows', Math.floor(tile / board.grid.width)),
        `On the map “${map.name}”, ${fault}.`,
      ),
    );

  const problems: Problem[] = [];
  const lost = board.targets.filter((tile) => cutOff.has(tile));
  if (lost.length > 0) {
    const names = listOf(
      lost.slice(0, 5).map((tile) => board.names[tile]),
      'or',
    );
    const fault = `no walk or jump leads from an entry to the target on ${names}`;
    problems.push(
      report(lost.length === board.targets.length ? error : warning, 'unreachable-target', lost[0], fault),
    );
  }
  for (const tier of TIERS.filter((each) => cutOff.has(board.spawns[each]))) {
    const tile = board.spawns[tier];
    const fault = `an enemy on the ${tier} spawn tile ${board.names[tile]} can reach nobody`;
    problems.push(report(warning, 'unreachable-spawn', tile, fault));
  }
  return problems;
}
