import { rename } from 'node:fs/promises';
import { FORMAT } from '../../engine/core/limits';
import { errorsIn, ProblemError } from '../../engine/core/problems';
import { checkAgainst, newerFormat } from '../../engine/core/schema';
import type { Settings } from '../../engine/generated/settings';
import { validate } from '../../engine/generated/settings-validator';
import { readJsonFile } from './disk';
import { causeOf } from './failures';
import type { Writer } from './writer';

const DEFAULTS: Settings = { format: FORMAT };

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

export class SettingsFile {
  private constructor(
    private readonly path: string,
    private readonly writer: Writer,
    private settings: Settings,
    /** What was wrong with the file, if it could not be used. */
    readonly notice?: string,
  ) {}

  /** Never fails: the app starts with the defaults instead. */
  static async read(path: string, writer: Writer): Promise<SettingsFile> {
    const json = await readJsonFile(path);
    const newer = newerFormat(json.value);
    const { value, problems } = json.value === undefined ? json : checkAgainst(validate, json.value);
    if (value) return new SettingsFile(path, writer, value as Settings);

    const fault = newer ?? errorsIn(problems)[0];
    if (fault.code === 'not-found') return new SettingsFile(path, writer, DEFAULTS);
    const sentences = ['Your settings could not be read, so the usual ones are in use.', fault.message];
    if (!newer && fault.code !== 'unreadable') sentences.push(await setAside(path));
    return new SettingsFile(path, writer, DEFAULTS, sentences.join(' '));
  }

  get current(): Readonly<Settings> {
    return this.settings;
  }

  /** All other fields stay, also those that this version does not know. A change holds even if writing fails. */
  async change(changes: Partial<Settings>): Promise<void> {
    const { value, problems } = checkAgainst<Settings>(validate, { ...this.settings, ...changes });
    if (!value) throw new ProblemError(errorsIn(problems));
    this.settings = value;
    await this.writer.writeJson(this.path, `${JSON.stringify(value, null, 2)}\n`);
  }
}
