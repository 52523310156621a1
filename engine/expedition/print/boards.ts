import { pointer } from '../../core/problems';
import { resolve } from '../../core/toolkit/references';
import type { MapContent } from '../../generated/expedition';
import type { Board } from '../../print/components';
import type { Stock } from './stock';

export interface PrintedMap {
  map: MapContent;
  /** The id of the episode that holds it, and so its picture. */
  owner: string;
}

/** `reference` names a map as a scenario does. */
export function boardOf({ episode, lookUp }: Stock, reference: string): Board<PrintedMap> {
  const { id, episode: owner, content: map } = resolve(episode, 'maps', reference, lookUp)!;
  return {
    id: `maps/${id}`,
    name: map.name,
    part: 'maps',
    ...(owner === episode && { path: pointer('/maps', episode.maps.indexOf(map)) }),
    content: { map, owner: owner.id },
  };
}

/** Each map once, in the order that the scenarios come to them. */
export function boardsOf(stock: Stock): Board<PrintedMap>[] {
  const references = [
    ...stock.tables.map(({ scenario }) => scenario.map),
    ...(stock.isWhole ? stock.episode.maps.map(({ id }) => id) : []),
  ];
  const boards = references.map((reference) => boardOf(stock, reference));
  return [...new Map(boards.map((board) => [board.id, board])).values()];
}
