import { Random } from '../../../core/random';
import type { MapContent, Objective } from '../../../generated/skirmish';
import { mapProblems } from '../../checks/maps';
import { objectiveProblems } from '../../checks/objectives';
import { DEPLOYMENTS, settleRules } from '../../content/rules';
import { type Board, buildBoard } from '../board';
import { GUIDELINES, mostTerrain, terrainCells } from '../guidelines';
import { SIGNS } from '../terrain';
import { cellsOfPlot, dig } from './digging';
import { placeSpots, rowsOfSigns, scatterTerrain } from './furnishing';
import { drawPlan, type Plan } from './plots';
import { type Recipe, settleRecipe } from './recipe';

/** A map but for its id, its name and its looks. */
export type GeneratedMap = Pick<
  MapContent,
  'rows' | 'levels' | 'strongholds' | 'treasures' | 'nodes' | 'zones'
>;

const MOST_ATTEMPTS = 200;
/** The share of its floor by which a dungeon may miss the size that was asked for. */
const TOLERANCE = 0.08;
/** The rooms' share of the floor, as a first guess. Hallways take the rest. */
const ROOM_SHARE = 0.85;
const UNNAMED = { id: '', name: '' };

/** The rooms at the two ends of the lattice. */
function zonesOf({ plots }: Plan, { grid, names, floor }: Board): MapContent['zones'] {
  const last = Math.max(...plots.map(({ place }) => place[0]));
  const [first, second] = [0, last].map((end) =>
    plots
      .filter(({ place, isRoom }) => isRoom && place[0] === end)
      .flatMap((plot) => cellsOfPlot(grid, plot))
      .filter((cell) => floor.includes(cell))
      .map((cell) => names[cell]),
  );
  return { first, second };
}

function digDungeon(recipe: Recipe, plan: Plan, random: Random): Board {
  const { grid, terrain } = dig(plan, recipe.deployment === 'entry-point', random);
  return buildBoard({
    ...UNNAMED,
    rows: rowsOfSigns(
      grid,
      terrain.map((each) => SIGNS[each]),
    ),
  });
}

function furnish(recipe: Recipe, plan: Plan, board: Board, random: Random): MapContent {
  const hub = cellsOfPlot(board.grid, plan.hub);
  const bare: MapContent = {
    ...board.content,
    strongholds: [board.names[hub[hub.length >> 1]]],
    ...placeSpots(board, random),
    ...(recipe.deployment === 'long-ways' && { zones: zonesOf(plan, board) }),
  };
  const room = mostTerrain(board) - terrainCells(board).length;
  return scatterTerrain(bare, Math.floor(recipe.terrain * room), random);
}

/** Whether the checks have nothing to say of it, with its own major objective and both minor ones. */
function isFlawless({ deployment, squares }: Recipe, map: MapContent): boolean {
  const objective = (Object.keys(DEPLOYMENTS) as Objective[]).find(
    (each) => DEPLOYMENTS[each] === deployment,
  );
  const { points } = GUIDELINES.findLast((each) => each.squares <= squares)!;
  const rules = settleRules({ objective, minors: ['mining', 'control'], pointLimit: points });
  return mapProblems(map, '').length === 0 && objectiveProblems(buildBoard(map), rules, '', '').length === 0;
}

/** Any attempt can be played. The first that is of the right size, offers a choice of ways and draws no warning is kept. */
export function generateMap(wanted: Recipe): GeneratedMap {
  const recipe = settleRecipe(wanted);
  const random = Random.seeded(recipe.seed);
  let inRooms = recipe.squares * ROOM_SHARE;
  for (let attempt = 1; ; attempt++) {
    const isLast = attempt === MOST_ATTEMPTS;
    const plan = drawPlan(recipe, inRooms, random);
    const board = digDungeon(recipe, plan, random);
    const excess = board.floor.length - recipe.squares;
    inRooms = Math.max(recipe.squares / 2, inRooms - excess / 2);
    const hasLoop = plan.links.length >= plan.plots.length || plan.plots.every(({ place }) => place[1] === 0);
    if (!isLast && (!hasLoop || Math.abs(excess) > TOLERANCE * recipe.squares)) continue;
    const map = furnish(recipe, plan, board, random);
    if (!isLast && !isFlawless(recipe, map)) continue;
    const { id: _id, name: _name, ...fields } = map;
    return fields;
  }
}
