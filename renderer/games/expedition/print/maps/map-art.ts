import type { PrintedMap } from '../../../../../engine/expedition/print/boards';
import type { MapContent } from '../../../../../engine/generated/expedition';
import { grown } from '../../../../board/geometry';
import { centreOf } from '../../../../board/layout';
import { type Bounds, CELL_SIZE, type Point } from '../../../../board/scene';
import type { BoardArt } from '../../../../print/boards/board-painting';
import { loadEmblems } from '../../../../ui/emblems';
import { pictureAddress } from '../../../../ui/pictures.svelte';
import { paperAround, type Plan, planChart } from '../../art/plan';
import { hasOwnPicture, printedTerrainOf } from '../../art/terrain-of';
import { TOKEN_LOOKS } from '../../looks';
import { keyOf } from './map-key';

/** In points, between neighbours' centres. One-inch tokens, square ones too, then lie side by side without touching. */
const PITCH = { square: 81, hex: 84 };

export interface MapArt extends BoardArt {
  map: MapContent;
  plan: Plan;
  /** The names of the columns and rows stand round this. */
  frame: Bounds;
  /** The painting has a border of its own, with those names and the map's. */
  isChart: boolean;
}

export function squareAt(centre: Point, side: number): Bounds {
  return grown({ ...centre, width: 0, height: 0 }, side / 2);
}

export function mapArtOf({ map, owner }: PrintedMap): MapArt {
  const plan = planChart(map);
  const { roads } = plan;
  const terrain = printedTerrainOf(map, owner);
  const isChart = !hasOwnPicture(map);
  const frame = isChart ? plan.land : terrain.bounds;
  const emblems = loadEmblems(Object.values(TOKEN_LOOKS).map(({ emblem }) => emblem));
  const cells = Array.from({ length: roads.grid.width * roads.grid.height }, (_, cell) => cell);
  return {
    map,
    plan,
    frame,
    isChart,
    sheet: paperAround(frame),
    scale: PITCH[map.grid] / CELL_SIZE,
    terrain: { ...terrain, ready: Promise.allSettled([terrain.ready, emblems]).then(() => {}) },
    picture: hasOwnPicture(map)
      ? {
          address: pictureAddress(owner, map.art.picture),
          width: map.art.width * CELL_SIZE,
          height: map.art.height * CELL_SIZE,
        }
      : undefined,
    // A link's seals lie on its tiles.
    features: () => [
      ...cells
        .filter((cell) => roads.isTile(cell) || roads.isPeril(cell))
        .map((cell) => squareAt(centreOf(roads.grid, cell), CELL_SIZE)),
      ...plan.labels.map(({ box }) => box),
    ],
    key: () =>
      keyOf(map, plan).map(({ at, ...entry }) => ({ ...entry, sample: squareAt(at, CELL_SIZE * 1.14) })),
  };
}
