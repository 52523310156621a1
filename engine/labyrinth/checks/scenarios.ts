// Lays each scenario's table in every way that the set-up screen offers, and reports what goes wrong.
import { duplicateIds, type Located, located } from '../../core/toolkit/located';
import { error, errorsIn, pointer, type Problem, ProblemError } from '../../core/problems';
import type { EpisodeLookup } from '../../core/ruleset';
import { resolve } from '../../core/toolkit/references';
import type { LabyrinthEpisode, Rules, Scenario } from '../../generated/labyrinth';
import { gather } from '../set-up';
import { type Mode, MODE_NAMES, MODES, type Table } from '../table';
import { isBuildable, layoutProblems } from './layouts';
import { arrangementProblems, borrowedRoomErrors, partErrors } from './table';

/** One way to play a scenario. */
interface Way {
  /** Follows the scenario's name, as in ", in Draft,". */
  aside: string;
  mode: Mode;
  /** Laid over the scenario's, in order. */
  layers: Located<Rules>[];
}

/** A scenario that a layout implies has no fields of its own for a problem to point at. */
const isListed = (path: string): boolean => path.startsWith('/scenarios/');

function variantWays({ content, path }: Located<Scenario>): Way[] {
  const variants = located(content.variants, pointer(path, 'variants'));
  const layers = variants.map(({ content, path }) => ({ content: content.rules, path }));
  const alone = variants.map(({ content }, index) => ({
    aside: `, with the variant “${content.name}”,`,
    mode: MODES[0],
    layers: [layers[index]],
  }));
  return variants.length > 1
    ? [...alone, { aside: ', with all its variants,', mode: MODES[0], layers }]
    : alone;
}

/** Or why there is none: something that it names is missing. */
function tableFor(
  episode: LabyrinthEpisode,
  scenario: Scenario,
  way: Way,
  lookUp: EpisodeLookup,
): Table | ProblemError {
  const rules: Rules = Object.assign({}, scenario.rules, ...way.layers.map(({ content }) => content));
  const laid = { ...episode, scenarios: [{ ...scenario, rules }] };
  const setup = { episode: episode.id, scenario: scenario.id, mode: way.mode, seed: 0 };
  try {
    return gather(setup, (id) => (id === episode.id ? laid : lookUp(id)));
  } catch (thrown) {
    if (thrown instanceof ProblemError) return thrown;
    throw thrown;
  }
}

function wayProblems(
  episode: LabyrinthEpisode,
  scenario: Located<Scenario>,
  way: Way,
  lookUp: EpisodeLookup,
): Problem[] {
  const { content, path } = scenario;
  const table = tableFor(episode, content, way, lookUp);
  if (table instanceof ProblemError)
    return [
      error('unusable-loan', path, `“${content.name}” borrows a card that cannot be used. ${table.message}`),
    ];
  const unsound = [...partErrors(table, path, table.episode), ...borrowedRoomErrors(table, path)];
  if (unsound.length > 0) return unsound;
  const layers = [{ content: episode.rules, path: '' }, { content: content.rules, path }, ...way.layers];
  const setterOf = (rule: keyof Rules): string | undefined =>
    layers.findLast((layer) => layer.content?.[rule] !== undefined)?.path;
  const ruleAt = (rule: keyof Rules): string =>
    pointer(setterOf(rule) ?? (isListed(path) ? path : ''), 'rules', rule);
  return arrangementProblems({
    table,
    subject: `The ${isListed(path) ? 'scenario' : 'game on'} “${content.name}”${way.aside}`,
    at: (...keys) => (isListed(path) ? pointer(path, ...keys) : path),
    ruleAt,
    // Unless the scenario itself asks for more or bans some, the episode needs more of them.
    supplyAt: (list) =>
      list !== 'pairs' && (setterOf(list) || content.banned?.length) ? ruleAt(list) : pointer('', list),
  });
}

export function scenarioProblems(
  episode: LabyrinthEpisode,
  scenario: Located<Scenario>,
  lookUp: EpisodeLookup,
): Problem[] {
  const { content, path } = scenario;
  const ids = duplicateIds(
    located(content.variants, pointer(path, 'variants')),
    `the variants of “${content.name}”`,
  );
  const layout = resolve(episode, 'layouts', content.layout, lookUp);
  if (!layout || !isBuildable(layout.content)) return ids;
  if (layout.episode === episode && errorsIn(layoutProblems(layout.content, '')).length > 0) return ids;

  const problemsOf = (way: Way): Problem[] => wayProblems(episode, scenario, way, lookUp);
  const plain = problemsOf({ aside: '', mode: MODES[0], layers: [] });
  if (errorsIn(plain).length > 0) return [...ids, ...plain];

  // Only Draft shares out one set, and so can run short where the other modes do not. That need not block them.
  const drafting = problemsOf({ aside: `, in ${MODE_NAMES.draft},`, mode: 'draft', layers: [] }).map(
    (problem): Problem => ({ ...problem, severity: 'warning' }),
  );
  const further = [...variantWays(scenario).flatMap(problemsOf), ...drafting];
  const isNew = (problem: Problem, index: number): boolean =>
    ![...plain, ...further.slice(0, index)].some(
      ({ code, path }) => code === problem.code && path === problem.path,
    );
  return [...ids, ...plain, ...further.filter(isNew)];
}
