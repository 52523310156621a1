// The last stage: what makes one way differ from another.
import { cellName, directionCount, neighbourOf, NO_CELL } from '../../../core/grid';
import type { Random } from '../../../core/random';
import type { MapContent, TokenKind } from '../../../generated/expedition';
import { ENTRY, NOTHING, PLAIN, SPAWN_SYMBOLS, TARGET, TIERS } from '../../map/board';
import type { Paving } from './paving';
import type { Recipe } from './recipe';
import { around, cheapestWay, search, spreadOut } from './ways';

export type Supply = Record<TokenKind, number>;

export interface Routes {
  shortest: number[];
  /** The tiles of the shortest way that a traveller can go round. */
  avoidable: number[];
  /** The tiles that going round them takes. */
  detours: number[];
}

/** How far along the shortest way each tier's enemies appear. */
const SPAWN_SHARES = { easy: 0.3, medium: 0.56, hard: 0.82 };
/** In steps. A jump that saves fewer is not worth waiting for its die. */
const LEAST_SAVING = 4;
const TILES_FOR = { peril: 18, settlement: 16, dungeon: 14, hazard: 14 };

export function routesOf({ grid, tiles, entry, target }: Paving): Routes {
  const shortest = cheapestWay(grid, entry, target, (_, to) => (tiles.has(to) ? 1 : Infinity));
  const onShortest = new Set(shortest);
  const other = cheapestWay(grid, entry, target, (_, to) =>
    onShortest.has(to) ? 8 : tiles.has(to) ? 1 : Infinity,
  );
  const onOther = new Set(other);
  return {
    shortest,
    avoidable: shortest.filter((tile) => !onOther.has(tile)),
    detours: other.filter((tile) => !onShortest.has(tile)),
  };
}

export function furnish(
  paving: Paving,
  routes: Routes,
  recipe: Recipe,
  supply: Supply,
  random: Random,
): Pick<MapContent, 'rows' | 'tokens'> {
  const { grid, tiles, entry, target } = paving;
  const symbols = Array.from({ length: grid.width * grid.height }, (_, cell): string =>
    tiles.has(cell) ? PLAIN : NOTHING,
  );
  for (const tier of TIERS)
    symbols[routes.shortest[Math.round(SPAWN_SHARES[tier] * (routes.shortest.length - 1))]] =
      SPAWN_SYMBOLS[tier];
  widen(paving, symbols, entry, ENTRY);
  widen(paving, symbols, target, TARGET);
  addPerils(paving, symbols, routes, Math.ceil((recipe.perils * tiles.size) / TILES_FOR.peril), random);
  const tokens = placeTokens(paving, symbols, routes, recipe.tokens, supply, random);
  const rows = Array.from({ length: grid.height }, (_, row) =>
    symbols.slice(row * grid.width, (row + 1) * grid.width).join(''),
  );
  return tokens.length > 0 ? { rows, tokens } : { rows };
}

/** A party needs more than one tile to set out from, or to arrive on. */
function widen({ grid }: Paving, symbols: string[], tile: number, symbol: string): void {
  symbols[tile] = symbol;
  const isAside = (cell: number): boolean =>
    symbols[cell] === NOTHING &&
    around(grid, cell).every((next) => [NOTHING, symbol].includes(symbols[next]));
  const aside = around(grid, tile).filter(isAside).slice(0, 2);
  const more =
    aside.length > 0
      ? aside
      : around(grid, tile)
          .filter((cell) => symbols[cell] === PLAIN)
          .slice(0, 1);
  for (const cell of more) symbols[cell] = symbol;
}

/** Where two roads pass close by. If they are two cells apart, a spur leads up to the jump. */
function addPerils(
  { grid, tiles, entry }: Paving,
  symbols: string[],
  routes: Routes,
  most: number,
  random: Random,
): void {
  const walked = search(grid, entry, (_, to) => (tiles.has(to) ? 1 : Infinity));
  const greatestSaving = Math.max(LEAST_SAVING + 2, Math.min(30, routes.shortest.length * 0.4));
  const isRoad = (cell: number): boolean => tiles.has(cell) && ![ENTRY, TARGET].includes(symbols[cell]);
  const sites: { peril: number; spur?: number }[] = [];
  for (const tile of [...tiles].filter(isRoad)) {
    for (let direction = 0; direction < directionCount(grid); direction++) {
      const onward = (cell: number): number =>
        symbols[cell] === NOTHING ? neighbourOf(grid, cell, direction) : NO_CELL;
      const first = neighbourOf(grid, tile, direction);
      const [second, third] = [onward(first), onward(onward(first))];
      const isWorthIt = (landing: number, steps: number): boolean => {
        const saving = isRoad(landing) ? walked.get(landing)!.cost - walked.get(tile)!.cost - steps : 0;
        return saving >= LEAST_SAVING && saving <= greatestSaving;
      };
      if (isWorthIt(second, 1)) sites.push({ peril: first });
      else if (
        isWorthIt(third, 2) &&
        around(grid, first).filter((cell) => symbols[cell] !== NOTHING).length === 1
      )
        sites.push({ peril: second, spur: first });
    }
  }
  for (const { peril, spur } of spreadOut(grid, random.shuffled(sites), (site) => site.peril, 3.1, most)) {
    symbols[peril] = String(2 + random.below(5));
    if (spur !== undefined) symbols[spur] = PLAIN;
  }
}

/** Hazards lie on the short way, and rewards on the long ones. */
function placeTokens(
  { grid, tiles, deadEnds }: Paving,
  symbols: string[],
  { avoidable, detours }: Routes,
  amount: number,
  supply: Supply,
  random: Random,
): NonNullable<MapContent['tokens']> {
  const placed: { cell: number; kind: TokenKind }[] = [];
  const place = (kind: 'hazard' | 'settlement' | 'dungeon', ...choices: number[][]): void => {
    const most = Math.ceil(amount * Math.min(supply[kind], tiles.size / TILES_FOR[kind]));
    const taken = new Set(placed.flatMap(({ cell }) => [cell, ...around(grid, cell)]));
    const free = choices
      .flatMap((cells) => random.shuffled(cells))
      .filter((cell) => symbols[cell] === PLAIN && !taken.has(cell));
    const gap = Math.max(3, (grid.width + grid.height) / 8);
    for (const cell of spreadOut(grid, free, (each) => each, gap, most)) placed.push({ cell, kind });
  };
  place('hazard', avoidable);
  place(
    'dungeon',
    deadEnds,
    [...tiles].filter((tile) => !avoidable.includes(tile)),
  );
  place('settlement', detours, [...tiles]);
  return placed.map(({ cell, kind }) => ({ at: cellName(grid, cell), kind }));
}
