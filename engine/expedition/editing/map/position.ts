// Pieces set out on a map, for a playtest to start from. None of this is part of the episode.
import { cellNamed } from '../../../core/grid';
import type { ExpeditionEpisode, MapContent } from '../../../generated/expedition';
import { type FullScenario, scenariosOf } from '../../content/scenarios';
import { isTile, TARGET } from '../../map/board';
import type { Table } from '../../table';
import { draftGrid, symbolAt } from './draft';

export const MINION = 'minion';

/** The id of a card, by the name of the tile that its piece stands on. Only minions stand on several. */
export type Position = Readonly<Record<string, string>>;

/** A champion on the target would have finished already. */
export function canHoldPiece(map: MapContent, name: string): boolean {
  const grid = draftGrid(map);
  const symbol = symbolAt(map, grid, cellNamed(grid, name));
  return isTile(symbol) && symbol !== TARGET;
}

export function withoutPieceAt(position: Position, name: string): Position {
  return Object.fromEntries(Object.entries(position).filter(([at]) => at !== name));
}

export function withPiece(position: Position, id: string, name: string): Position {
  const others = Object.entries(position).filter(([, other]) => other !== id || id === MINION);
  return { ...Object.fromEntries(others), [name]: id };
}

/** The pieces that are still in the cast and still have a tile under them, as the episode may have changed since. */
export function standing(
  position: Position,
  map: MapContent,
  cast: readonly { id: string }[],
): [string, string][] {
  return Object.entries(position).filter(
    ([at, id]) => canHoldPiece(map, at) && cast.some((card) => card.id === id),
  );
}

/** The referee's changes that lead from the opening of a game to a position. */
export function changesFor({ map, board, cards }: Table, position: Position): string[] {
  const pieces = standing(position, map, cards);
  const lair = board.names[board.spawns.easy];
  // The first easy opponent is on the map from the start, and must make room before anybody else comes.
  const first = cards.find(({ kind }) => kind === 'easy')?.id;
  const isLairTaken = pieces.some(([at]) => at === lair);
  const firstPlace = pieces.find(([, id]) => id === first)?.[0] ?? (isLairTaken ? 'out' : lair);
  const isChampion = (id: string): boolean =>
    cards.some((card) => card.id === id && card.kind === 'champion');
  return [
    ...(first === undefined || firstPlace === lair ? [] : [`move ${first} ${firstPlace}`]),
    ...pieces
      .filter(([, id]) => id !== first)
      .map(([at, id]) => `${isChampion(id) ? 'move' : 'add'} ${id} ${at}`),
  ];
}

export function isPlayedOn(episode: ExpeditionEpisode, scenario: FullScenario, map: MapContent): boolean {
  return scenario.map === map.id || scenario.map === `${episode.id}/${map.id}`;
}

/** The preferred scenario if it uses the map, else the first that does, else the first of all. */
export function scenarioFor(episode: ExpeditionEpisode, map: MapContent, preferred: number): FullScenario {
  const scenarios = scenariosOf(episode);
  const candidates = [...scenarios.slice(preferred, preferred + 1), ...scenarios];
  return candidates.find((scenario) => isPlayedOn(episode, scenario, map)) ?? scenarios[0];
}
