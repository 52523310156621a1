// What the symbols of a map mean. Each is shown by a spot of the map that has it.
import { cellNamed } from '../../../../engine/core/grid';
import { perilOf, TIERS } from '../../../../engine/expedition/map/board';
import type { Table } from '../../../../engine/expedition/table';
import { between } from '../../../board/geometry';
import { centreOf } from '../../../board/layout';
import type { Highlight, Point } from '../../../board/scene';

export interface Landmark {
  name: string;
  text: string;
  spot: Point;
}

export const LIGHTS: { tone: Highlight['tone']; name: string; text: string }[] = [
  { tone: 'move', name: 'Open road', text: 'The die that is shown takes you here.' },
  { tone: 'risk', name: 'Risky road', text: 'The way here passes over a hazard.' },
  { tone: 'attack', name: 'Attack', text: 'A step that ends here is an attack.' },
  { tone: 'goal', name: 'Safety', text: 'The step ends on a target.' },
  { tone: 'choice', name: 'Choice', text: 'A card or a power lets you pick this tile.' },
];

export function landmarksOf({ board, map }: Table): Landmark[] {
  const centre = (cell?: number): Point | undefined =>
    cell === undefined || cell < 0 ? undefined : centreOf(board.grid, cell);
  const named = (tile: string): Point => centreOf(board.grid, cellNamed(board.grid, tile));
  const [wall] = map.walls ?? [];
  const [link] = map.links ?? [];
  const landmarks = [
    { name: 'Entry', text: 'Champions set out from here.', spot: centre(board.entries[0]) },
    { name: 'Target', text: 'A champion who ends a step here is safe.', spot: centre(board.targets[0]) },
    {
      name: 'Spawn tile',
      text: 'Enemies appear here: the more dots, the harder.',
      spot: centre(TIERS.map((tier) => board.spawns[tier]).findLast((cell) => cell >= 0)),
    },
    {
      name: 'Perilous terrain',
      text: 'A die of this number jumps straight over it.',
      spot: centre([...board.symbols].findIndex((symbol) => perilOf(symbol) > 0)),
    },
    {
      name: 'Wall',
      text: 'Nobody walks or jumps through it.',
      spot: wall && between(named(wall[0]), named(wall[1]), 0.5),
    },
    {
      name: 'Link',
      text: 'Two tiles with the same letter count as neighbours.',
      spot: link && named(link[0]),
    },
  ];
  return landmarks.flatMap(({ spot, ...words }) => (spot ? { ...words, spot } : []));
}
