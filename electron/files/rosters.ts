import { randomUUID } from 'node:crypto';
import { extname, join } from 'node:path';
import { type Checked, errorsIn, ProblemError } from '../../engine/core/problems';
import { checkRoster, type Roster } from '../../engine/core/roster';
import { rulesetNamed } from '../../engine/registry';
import { pathsIn, readJsonFile } from './disk';
import { problemsFrom } from './failures';
import { plainFileName } from './names';
import type { Writer } from './writer';

const EXTENSION = '.ptroster';

export interface StoredRoster extends Checked<Roster> {
  path: string;
}

export const isRosterName = (path: string): boolean => extname(path).toLowerCase() === EXTENSION;
export const rosterFileName = (name: string): string => plainFileName(name, 'Roster') + EXTENSION;

/** Never throws: a file that cannot be read has that as its problem. */
export async function readRoster(path: string): Promise<StoredRoster> {
  const json = await readJsonFile(path);
  if (json.value === undefined) return { path, problems: json.problems };
  const { value, problems } = checkRoster(json.value, rulesetNamed);
  return { path, value, problems: [...json.problems, ...problems] };
}

/** The player's own rosters, a file each. */
export class Rosters {
  constructor(
    readonly folder: string,
    private readonly writer: Writer,
  ) {}

  async list(): Promise<StoredRoster[]> {
    await this.writer.settled();
    try {
      const rosters: StoredRoster[] = [];
      for (const path of (await pathsIn(this.folder)).filter(isRosterName))
        rosters.push(await readRoster(path));
      return rosters;
    } catch (thrown) {
      return [{ path: this.folder, problems: problemsFrom(thrown) }];
    }
  }

  /** A path that no other roster has or is about to have. */
  freshPath(): string {
    return join(this.folder, randomUUID() + EXTENSION);
  }

  /** Refuses what could not be read again. */
  async write(path: string, data: unknown): Promise<void> {
    const { value, problems } = checkRoster(data, rulesetNamed);
    if (!value) throw new ProblemError(errorsIn(problems).slice(0, 3));
    await this.writer.writeJson(path, `${JSON.stringify(value, null, 2)}\n`);
  }

  async delete(path: string): Promise<void> {
    if (!isRosterName(path)) throw new Error(`${path} is no roster, so it is left alone.`);
    await this.writer.remove(path);
  }
}
