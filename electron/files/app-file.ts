// Reading a JSON file that the app keeps for itself, where no fault may stop it from starting.
import { rename } from 'node:fs/promises';
import { type FileKind, migrate } from '../../engine/core/reading/migrating';
import { errorsIn } from '../../engine/core/problems';
import { checkAgainst, type Validator } from '../../engine/core/schema';
import { readJsonFile } from './disk';
import { causeOf } from './failures';

/** Keeps a damaged file for its owner to mend, and says what became of it. */
async function setAside(path: string): Promise<string> {
  const aside = path.replace(/\.json$/, `.damaged-${Date.now()}.json`);
  try {
    await rename(path, aside);
    return `The file was kept as ${aside}.`;
  } catch (thrown) {
    return `The file could not be set aside: ${causeOf(thrown)}.`;
  }
}

/** Never fails. A file that is not made yet gives neither a value nor a notice. `subject` is as "Your settings". */
export async function readAppFile<Value>(
  kind: FileKind,
  path: string,
  validate: Validator,
  subject: string,
): Promise<{ value?: Value; notice?: string }> {
  const json = await readJsonFile(path);
  const { data, refusal } = migrate(kind, json.value);
  const { value, problems } = data === undefined ? json : checkAgainst(validate, data);
  if (value) return { value: value as Value };

  const fault = refusal ?? errorsIn(problems)[0];
  if (fault.code === 'not-found') return {};
  const sentences = [`${subject} could not be read, so the usual ones are in use.`, fault.message];
  if (!['newer-format', 'unreadable'].includes(fault.code)) sentences.push(await setAside(path));
  return { notice: sentences.join(' ') };
}
