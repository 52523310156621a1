// The rules of movement once more, as plainly as they can be written, sharing no code with the engine.
// Neighbours come from the centres of cells on paper, distances from relaxing every edge, and routes from listing all.
import type { MapContent } from '../../generated/expedition';

export interface Route {
  die: number;
  tiles: string[];
  jump: boolean;
}

export interface Piece {
  id: string;
  at: string;
  health: number;
}

export const endOf = ({ tiles }: Route): string => tiles[tiles.length - 1];

/** The first of some items when each is scored by a list of numbers, lower first. */
export function best<Item>(items: Item[], score: (item: Item) => number[]): Item | undefined {
  return items.toSorted((a, b) => {
    const [ofA, ofB] = [score(a), score(b)];
    const differs = ofA.findIndex((value, index) => value !== ofB[index]);
    return differs < 0 ? 0 : ofA[differs] < ofB[differs] ? -1 : 1;
  })[0];
}

export function naiveRules(map: MapContent) {
  const hex = map.grid === 'hex';
  const cells = map.rows.flatMap((line, row) =>
    [...line].map((symbol, column) => ({
      symbol,
      name: `${'abcdefghijklmnopqrstuvwxyz'[column]}${row + 1}`,
      x: column + (hex && row % 2 === 1 ? 0.5 : 0),
      y: hex ? (row * Math.sqrt(3)) / 2 : row,
    })),
  );
  type Cell = (typeof cells)[number];
  const tiles = cells.filter(({ symbol }) => '.STEMH'.includes(symbol));
  const marked = (symbol: string) => tiles.filter((tile) => tile.symbol === symbol).map(({ name }) => name);
  const order = (name: string) => cells.findIndex((cell) => cell.name === name);
  const listed = (pairs: string[][] | undefined, a: Cell, b: Cell) =>
    a !== b && (pairs ?? []).some((pair) => pair.includes(a.name) && pair.includes(b.name));
  const touch = (a: Cell, b: Cell) =>
    Math.abs(Math.hypot(a.x - b.x, a.y - b.y) - 1) < 0.01 && !listed(map.walls, a, b);

  const roads = tiles.flatMap((a) =>
    tiles.filter((b) => touch(a, b) || listed(map.links, a, b)).map((b) => ({ from: a.name, to: b.name })),
  );
  const jumps = cells
    .filter(({ symbol }) => '123456'.includes(symbol))
    .flatMap((peril) => {
      const beside = tiles.filter((tile) => touch(tile, peril));
      const opposite = (a: Cell, b: Cell) =>
        Math.hypot(a.x + b.x - 2 * peril.x, a.y + b.y - 2 * peril.y) < 0.01;
      return beside.flatMap((a) =>
        beside
          .filter((b) => opposite(a, b))
          .map((b) => ({ from: a.name, to: b.name, rating: Number(peril.symbol) })),
      );
    });

  function distancesFrom(sources: string[], minion = false): Record<string, number> {
    const moves = [
      ...roads.map((road) => ({ ...road, length: 1 })),
      ...jumps.map((jump) => ({ ...jump, length: minion ? (jump.rating === 1 ? 1 : Infinity) : 100 })),
    ];
    const distance = Object.fromEntries(
      tiles.map(({ name }) => [name, sources.includes(name) ? 0 : Infinity]),
    );
    for (let changed = true; changed;) {
      changed = false;
      for (const { from, to, length } of moves) {
        if (distance[from] + length >= distance[to]) continue;
        distance[to] = distance[from] + length;
        changed = true;
      }
    }
    return distance;
  }

  const onward: Record<string, string[]> = { outpost: marked('S') };
  for (const { from, to } of roads) (onward[from] ??= []).push(to);

  /** Every route of a die, whoever stands where. `portals` are those that this die may enter by. */
  function routes(from: string, die: number, portals: string[] = []): Route[] {
    let walks = [[from]];
    for (let length = 0; length < die; length++) {
      walks = walks.flatMap((walk) =>
        (onward[walk[length]] ?? []).filter((tile) => !walk.includes(tile)).map((tile) => [...walk, tile]),
      );
    }
    return [
      ...walks.map((walk) => ({ die, tiles: walk.slice(1), jump: false })),
      ...jumps
        .filter((jump) => jump.from === from && jump.rating === die)
        .map(({ to }) => ({ die, tiles: [to], jump: true })),
      ...(from === 'outpost' ? portals.map((portal) => ({ die, tiles: [portal], jump: false })) : []),
    ];
  }

  function safestHazards(candidates: Route[], hazards: string[]): string[] {
    const passed = candidates.map((route) =>
      route.tiles.slice(0, -1).filter((tile) => hazards.includes(tile)),
    );
    return best(passed, (tests) => [tests.length, ...tests.map(order)])!;
  }

  function quarryOf(enemy: Piece, champions: Piece[]): Piece | undefined {
    const distance = distancesFrom([enemy.at], enemy.id.startsWith('minion'));
    const reachable = champions.filter(({ at }) => distance[at] < Infinity);
    return best(reachable, (each) => [distance[each.at], each.health, champions.indexOf(each)]);
  }

  function pursuit(
    enemy: Piece,
    quarry: Piece,
    dice: number[],
    champions: Piece[],
    enemies: Piece[],
  ): Route | undefined {
    const distance = distancesFrom([quarry.at], enemy.id.startsWith('minion'));
    const toTarget = distancesFrom(marked('T'));
    const hasNoTricks = ({ tiles: route }: Route) =>
      route.every(
        (tile, index) =>
          route.slice(0, index).includes(quarry.at) ||
          distance[tile] < distance[route[index - 1] ?? enemy.at],
      );
    const allowed = dice
      .flatMap((die) => routes(enemy.at, die))
      .filter((route) => hasNoTricks(route) && !enemies.some(({ at }) => at === endOf(route)));
    return best(allowed, (route) => {
      const end = endOf(route);
      return [
        end === quarry.at ? 0 : 1,
        champions.find(({ at }) => at === end)?.health ?? Infinity,
        route.jump && distance[enemy.at] - distance[end] > route.die ? 0 : 1,
        distance[end],
        -route.die,
        toTarget[end],
        order(end),
      ];
    });
  }

  function spawnTile(symbol: string, taken: string[]): string | undefined {
    const distance = distancesFrom(marked(symbol));
    const free = tiles
      .map(({ name }) => name)
      .filter((name) => !taken.includes(name) && distance[name] < Infinity);
    return best(free, (name) => [distance[name], order(name)]);
  }

  return { distancesFrom, routes, safestHazards, quarryOf, pursuit, spawnTile };
}
