import { errorsIn } from '../../engine/core/problems';
import { count } from '../../engine/core/words';
import { EXIT } from './failure';
import { problemJson, problemLine, readNamedEpisode } from './named-episode';
import { print, printJson } from './terminal';

export async function validate(name: string, { json }: { json?: boolean }): Promise<void> {
  const { problems } = await readNamedEpisode(name);
  const errors = errorsIn(problems).length;
  if (errors > 0) process.exitCode = EXIT.badInput;
  if (json) return printJson({ problems: problems.map(problemJson) });

  const totals = `${count(errors, 'error')}, ${count(problems.length - errors, 'warning')}`;
  print(problems.map((problem) => problemLine(name, problem)));
  print([`${name}: ${problems.length > 0 ? totals : 'no problems'}.`]);
}
