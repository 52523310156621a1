// Expedition's map in words.
import { listOf } from '../../../../engine/core/words';
import {
  ENTRY,
  isTile,
  perilOf,
  SPAWN_SYMBOLS,
  TARGET,
  TIERS,
} from '../../../../engine/expedition/map/board';
import { type Table, unitName } from '../../../../engine/expedition/table';
import type { View } from '../../../../engine/expedition/view';
import type { BoardWords, Thing } from '../../../board/words/board-words';
import { wallWords } from '../art/barrier-words';

function groundOf(symbol: string): string {
  const tier = TIERS.find((each) => SPAWN_SYMBOLS[each] === symbol);
  if (symbol === ENTRY) return 'entry';
  if (symbol === TARGET) return 'target';
  if (perilOf(symbol) > 0) return `perilous terrain ${perilOf(symbol)}`;
  if (tier) return `${tier} spawn tile`;
  return isTile(symbol) ? 'road' : 'no road';
}

function thingsOn(table: Table, { champions, enemies, tokens }: View, tile: string): Thing[] {
  const units = Object.entries({ Champions: champions, Enemies: enemies }).flatMap(([heading, side]) =>
    side
      .filter(({ at }) => at === tile)
      .map(({ id, health, maxHealth, stunned }) => ({
        heading,
        name: unitName(table, id),
        facts: [`${health} of ${maxHealth} health`, ...(stunned ? ['stunned'] : [])],
      })),
  );
  return tokens[tile] ? [...units, { heading: 'Tokens', name: tokens[tile] }] : units;
}

export function boardWords(table: Table, view: View): BoardWords {
  const { board, map } = table;
  return {
    grid: board.grid,
    barrierAt: wallWords(board.grid, map),
    squareAt(cell) {
      const name = board.names[cell];
      const linked = (map.links ?? []).flatMap(([a, b]) => (a === name ? b : b === name ? a : []));
      const links = linked.length > 0 ? [{ heading: 'Links', name: `a link to ${listOf(linked)}` }] : [];
      const labels = (map.labels ?? []).filter(({ at }) => at === name);
      return {
        name,
        ground: groundOf(board.symbols[cell]),
        things: [
          ...thingsOn(table, view, name),
          ...links,
          ...labels.map(({ text }) => ({ heading: 'Places', name: text })),
        ],
        remarks: view.explored.includes(name) ? ['Explored already.'] : [],
      };
    },
  };
}
