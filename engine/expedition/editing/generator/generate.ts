import { Random } from '../../../core/random';
import type { ExpeditionEpisode, MapContent } from '../../../generated/expedition';
import { settleRules } from '../../content/rules';
import { buildBoard } from '../../map/board';
import { measure } from '../../map/distances';
import { TOKEN_KINDS } from '../../rules/tokens';
import { furnish, type Routes, routesOf, type Supply } from './furnishing';
import { sketchNetwork } from './network';
import { pave, type Paving } from './paving';
import type { Recipe } from './recipe';

export interface GeneratedMap {
  fields: Pick<MapContent, 'grid' | 'rows' | 'tokens'>;
  /** The steps of the shortest walk from the entry to the target. */
  steps: number;
}

const MOST_ATTEMPTS = 60;
/** Both arms of a fork need this many tiles, or it is only a wide place in the road. */
const SHORTEST_ARM = 4;

/** What every scenario of an episode has room for. */
export function leastSupply({ rules, scenarios = [] }: ExpeditionEpisode): Supply {
  const supplies = [undefined, ...scenarios].map((scenario) => settleRules(rules, scenario?.rules).supply);
  const leastOf = (kind: keyof Supply): number =>
    Math.max(0, Math.min(...supplies.map((supply) => supply[kind])));
  return Object.fromEntries(TOKEN_KINDS.map((kind) => [kind, leastOf(kind)])) as Supply;
}

/** Any attempt can be played. The first that also offers a real choice of ways is kept. */
export function generateMap(recipe: Recipe, supply: Supply): GeneratedMap {
  let paving: Paving;
  let routes: Routes;
  const random = Random.seeded(recipe.seed);
  let attempts = 0;
  do {
    paving = pave(sketchNetwork(recipe, random), recipe, random);
    routes = routesOf(paving);
  } while (++attempts < MOST_ATTEMPTS && !offersChoice(routes));
  const fields = { grid: recipe.grid, ...furnish(paving, routes, recipe, supply, random) };
  return { fields, steps: stepsOf(fields) };
}

function offersChoice({ avoidable, detours }: Routes): boolean {
  return avoidable.length >= SHORTEST_ARM && detours.length >= SHORTEST_ARM;
}

function stepsOf(fields: GeneratedMap['fields']): number {
  const board = buildBoard({ id: '', name: '', ...fields });
  const fromEntry = measure({ ...board, jumps: board.jumps.map(() => []) }, board.entries);
  return Math.min(...board.targets.map((tile) => fromEntry[tile]));
}
