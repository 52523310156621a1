import { cellName } from '../../core/grid';
import type { TokenKind } from '../../generated/expedition';
import { NOTHING } from '../map/board';
import { type Table, unitName } from '../table';
import type { View } from '../view';

const TOKEN_SIGNS: Record<TokenKind, string> = {
  dungeon: 'd',
  ruin: 'r',
  settlement: 's',
  portal: 'p',
  hazard: '!',
};
const CELL_WIDTH = 4;

/** The position for a terminal: the map with its pieces, then a line for each piece. */
export function depict(table: Table, view: View): string[] {
  const { grid, symbols, names } = table.board;
  const champions = view.champions.map((unit, index) => ({ unit, sign: `C${index + 1}` }));
  const enemies = view.enemies.map((unit, index) => ({ unit, sign: `X${index + 1}` }));
  const signs = new Map([...champions, ...enemies].map(({ unit, sign }) => [unit.at, sign]));
  const signAt = (cell: number): string =>
    signs.get(names[cell]) ?? TOKEN_SIGNS[view.tokens[names[cell]]] ?? symbols[cell].replace(NOTHING, ' ');

  const columns = Array.from({ length: grid.width }, (_, column) => column);
  const line = (margin: string, cells: string[], indent = 0): string =>
    `${margin.padStart(3)} ${' '.repeat(indent)}${cells.map((cell) => cell.padEnd(CELL_WIDTH)).join('')}`.trimEnd();
  const rows = Array.from({ length: grid.height }, (_, row) =>
    line(
      String(row + 1),
      columns.map((column) => signAt(row * grid.width + column)),
      grid.kind === 'hex' ? (row % 2) * (CELL_WIDTH / 2) : 0,
    ),
  );
  const pairs = (title: string, list: [string, string][] = []): string[] =>
    list.length > 0 ? [`${title}: ${list.map((pair) => pair.join('-')).join(', ')}`] : [];
  const piece = ({ unit, sign }: (typeof champions | typeof enemies)[number]): string =>
    `${sign} ${unitName(table, unit.id)} (${unit.at}): health ${unit.health}/${unit.maxHealth}`;

  return [
    line(
      '',
      columns.map((column) => cellName(grid, column).slice(0, -1)),
    ),
    ...rows,
    'S entry, T target, E M H spawn, 1-6 perilous; d dungeon, r ruin, s settlement, p portal, ! hazard',
    ...pairs('Walls', table.map.walls),
    ...pairs('Links', table.map.links),
    ...champions.map(
      (each) =>
        `${piece(each)}, energy ${each.unit.energy}/${each.unit.maxEnergy}, gold ${each.unit.gold}, experience ${each.unit.experience}`,
    ),
    ...enemies.map((each) => `${piece(each)}, rating ${each.unit.rating}, damage ${each.unit.damage}`),
  ];
}
