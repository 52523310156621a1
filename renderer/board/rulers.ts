import { boldFont, fillCentred } from './art/lettering';
import { CELL_SIZE, type Terrain } from './scene';

/** The width that the rulers add. */
const WIDTH = 42;
const INK = '#a08d70';

const bareTerrains = new WeakMap<Terrain, Terrain>();

/** A terrain with the names of its columns above it and of its rows on its left, as the log speaks of them. */
export function withRulers(
  bare: Terrain,
  names: Record<'column' | 'row', (index: number) => string>,
): Terrain {
  const { grid, bounds } = bare;
  const middle = (index: number): number => (index + 0.5) * CELL_SIZE;
  const terrain: Terrain = {
    grid,
    bounds: {
      x: bounds.x - WIDTH,
      y: bounds.y - WIDTH,
      width: bounds.width + WIDTH,
      height: bounds.height + WIDTH,
    },
    ready: Promise.all([bare.ready, document.fonts.load(boldFont(10))]).then(() => undefined),
    paint(context, area) {
      bare.paint(context, area);
      context.font = boldFont(42);
      context.fillStyle = INK;
      for (let column = 0; area.y < 0 && column < grid.width; column++)
        fillCentred(context, names.column(column), { x: middle(column), y: bounds.y - WIDTH / 2 });
      for (let row = 0; area.x < 0 && row < grid.height; row++)
        fillCentred(context, names.row(row), { x: bounds.x - WIDTH / 2, y: middle(row) });
    },
    changesSince: (earlier) => bare.changesSince?.(bareTerrains.get(earlier) ?? earlier),
  };
  bareTerrains.set(terrain, bare);
  return terrain;
}
