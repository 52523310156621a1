import type { Problem } from '../../engine/core/problems';
import type { ScenarioSummary } from '../../engine/core/ruleset';
import { rulesetOf } from '../../engine/episodes';
import { Library } from '../files/library';
import { homeFolder, placesIn } from '../files/places';
import { problemJson, problemLine } from './named-episode';
import { complain, print, printJson } from './terminal';

interface Listed {
  id: string;
  title: string;
  ruleset: string;
  scenarios: ScenarioSummary[];
}

/** A broken episode is news about the library, not a failure of the command. */
export async function list({ json }: { json?: boolean }): Promise<void> {
  const places = placesIn(homeFolder());
  const library = await Library.read(places);
  const episodes: Listed[] = [];
  const problems: (Problem & { file: string })[] = [];
  for (const shelved of library.episodes) {
    const { value: episode, problems: found } = await library.check(shelved);
    for (const problem of found) problems.push({ ...problemJson(problem), file: shelved.path });
    if (!episode) continue;
    const summaries = rulesetOf(episode).scenarios(episode);
    const scenarios = summaries.map(({ id, name }) => ({ id, name }));
    episodes.push({ id: episode.id, title: episode.title, ruleset: episode.ruleset, scenarios });
  }
  if (json) return printJson({ episodes, problems });

  for (const { id, title, ruleset, scenarios } of episodes) {
    print([`${id}: ${title} (${ruleset})`, ...scenarios.map(({ id, name }) => `  ${id}: ${name}`), '']);
  }
  print([`Your own episodes go in ${places.library}`]);
  complain(problems.map((problem) => problemLine(problem.file, problem)));
}
