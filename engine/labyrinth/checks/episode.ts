// The second level of checking: whether an episode that fits its schema can be played.
import { checkLooks, overCardLimit } from '../../core/toolkit/content-checks';
import { duplicateIds, located } from '../../core/toolkit/located';
import { error, pointer, type Problem, warning } from '../../core/problems';
import type { CheckContext } from '../../core/ruleset';
import type { LabyrinthEpisode, Pair } from '../../generated/labyrinth';
import { scenariosOf } from '../content/shelves';
import { layoutProblems } from './layouts';
import { referenceProblems } from './references';
import { pairProblems } from './rooms';
import { scenarioProblems } from './scenarios';
import { traitProblems } from './traits';

/** Players know twins by their number. */
function numberProblems(pairs: readonly Pair[]): Problem[] {
  const first = new Map(pairs.toReversed().map((pair) => [pair.number, pair]));
  return pairs.flatMap((pair, index) => {
    const other = first.get(pair.number)!;
    const message = `The pairs “${other.name}” and “${pair.name}” both have the number ${pair.number}, so players cannot tell which rooms are twins.`;
    return other === pair ? [] : warning('duplicate-number', pointer('/pairs', index, 'number'), message);
  });
}

export function playabilityProblems(episode: LabyrinthEpisode, context: CheckContext): Problem[] {
  const overLimit = overCardLimit([episode.characters, episode.objects, episode.pairs]);
  if (overLimit) return [overLimit];
  const pairs = located(episode.pairs, '/pairs');
  const layouts = located(episode.layouts, '/layouts');
  const characters = located(episode.characters, '/characters');
  const objects = located(episode.objects, '/objects');
  const scenarios = located(scenariosOf(episode), episode.scenarios?.length ? '/scenarios' : '/layouts');
  const missing = referenceProblems(episode, context.lookUp);
  // A table cannot be laid while a name of the episode's own leads nowhere, but then no loan is to blame.
  const laying = scenarios
    .flatMap((scenario) => scenarioProblems(episode, scenario, context.lookUp))
    .filter(({ code }) => code !== 'unusable-loan' || missing.length === 0);
  return [
    ...(scenarios.length === 0
      ? [error('no-layout', '/layouts', 'The episode has no layout, so there is nothing to play.')]
      : []),
    ...duplicateIds(pairs, 'the pairs of rooms'),
    ...duplicateIds(layouts, 'the layouts'),
    ...duplicateIds([...characters, ...objects], 'the characters and objects'),
    ...duplicateIds(located(episode.boxes, '/boxes'), 'the boxes'),
    ...duplicateIds(located(episode.scenarios, '/scenarios'), 'the scenarios'),
    ...numberProblems(episode.pairs),
    ...pairs.flatMap(({ content, path }) => pairProblems(content, path)),
    ...layouts.flatMap(({ content, path }) => layoutProblems(content, path)),
    ...characters.flatMap(({ content, path }) => traitProblems(content, 'character', path)),
    ...objects.flatMap(({ content, path }) => traitProblems(content, 'object', path)),
    ...[{ content: episode, path: '' }, ...characters, ...objects].flatMap((each) =>
      checkLooks(each, context),
    ),
    ...missing,
    ...laying,
  ];
}
