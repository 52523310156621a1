import { cellNamed } from '../../../../../engine/core/grid';
import { capitalised } from '../../../../../engine/core/words';
import { ENTRY, PLAIN, SPAWN_SYMBOLS, TARGET, TIERS } from '../../../../../engine/expedition/map/board';
import type { MapContent } from '../../../../../engine/generated/expedition';
import { between } from '../../../../board/geometry';
import { centreOf } from '../../../../board/layout';
import type { Point } from '../../../../board/scene';
import { sealsOf } from '../../art/links';
import type { Plan } from '../../art/plan';

/** The symbols that this map has, each with a place where one is. */
export function keyOf(map: MapContent, plan: Plan): { term: string; meaning: string; at: Point }[] {
  const { grid } = plan.roads;
  const symbols = map.rows.join('');
  const placeOf = (cell: number): Point | undefined => (cell < 0 ? undefined : centreOf(grid, cell));
  const first = (symbol: string): Point | undefined => placeOf(symbols.indexOf(symbol));
  const wall = map.walls?.[0]?.map((name) => centreOf(grid, cellNamed(grid, name)));
  const entries: [string, string, Point | undefined][] = [
    ['Tile', 'One step of a walk, with room for one figure.', first(PLAIN)],
    ['Entry', 'Champions come in here from the outpost.', first(ENTRY)],
    ['Target', 'Where the party is bound.', first(TARGET)],
    ...TIERS.map((tier): [string, string, Point | undefined] => [
      `${capitalised(tier)} spawn tile`,
      `The ${tier} opponent appears here.`,
      first(SPAWN_SYMBOLS[tier]),
    ]),
    [
      'Perilous terrain',
      'Jump along the arrows, with a die that shows its number.',
      placeOf(symbols.search(/[1-6]/)),
    ],
    ['Wall', 'Nobody walks or jumps through it.', wall && between(wall[0], wall[1], 0.5)],
    ['Link', 'Tiles with the same letter are neighbours.', sealsOf(plan)[0]?.at],
  ];
  return entries.flatMap(([term, meaning, at]) => (at ? [{ term, meaning, at }] : []));
}
