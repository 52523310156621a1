import { basename, dirname, extname, join } from 'node:path';
import { type Checked, ProblemError } from '../../engine/core/problems';
import { checkSave } from '../../engine/core/reading/save';
import { checkAgainst } from '../../engine/core/schema';
import type { SaveFile } from '../../engine/generated/save';
import { validate } from '../../engine/generated/save-validator';
import { rulesetNamed } from '../../engine/registry';
import type { SaveEntry } from '../bridge';
import { pathsIn, readJsonFile } from './disk';
import { problemsFrom } from './failures';
import { plainFileName } from './names';
import type { Places } from './places';
import type { Writer } from './writer';

export const SAVE_EXTENSION = '.ptsave';

export interface StoredSave extends Checked<SaveFile> {
  path: string;
  kind: SaveEntry['kind'];
}

export function isSaveName(path: string): boolean {
  return extname(path).toLowerCase() === SAVE_EXTENSION;
}

export function saveFileName(name: string): string {
  return plainFileName(name, 'Game') + SAVE_EXTENSION;
}

/** The schema also keeps path characters out of the id, which names the autosave's file. */
function wellFormed(data: unknown): SaveFile {
  const { value, problems } = checkAgainst<SaveFile>(validate, data);
  if (!value) throw new ProblemError(problems);
  return value;
}

export class Saves {
  /** Saves outside the app's folders that were opened or written since the start. */
  private readonly elsewhere = new Set<string>();
  /** Of each game's last autosave, by its id. */
  private readonly contents = new Map<string, { content: SaveFile['content']; text: string }>();

  constructor(
    private readonly places: Places,
    private readonly writer: Writer,
  ) {}

  /** Newest first, and those that cannot be opened last. */
  async list(): Promise<StoredSave[]> {
    await this.writer.settled();
    const saves: StoredSave[] = [];
    const paths = new Set(this.elsewhere);
    for (const folder of [this.places.autosaves, this.places.saves]) {
      try {
        for (const path of (await pathsIn(folder)).filter(isSaveName)) paths.add(path);
      } catch (thrown) {
        saves.push({ path: folder, kind: 'named', problems: problemsFrom(thrown) });
      }
    }
    for (const path of paths) saves.push(await this.read(path));
    const timeOf = (save: StoredSave): number => Date.parse(save.value?.savedAt ?? '') || 0;
    return saves.sort((a, b) => timeOf(b) - timeOf(a));
  }

  async read(path: string): Promise<StoredSave> {
    await this.writer.settled();
    const kind = dirname(path) === this.places.autosaves ? 'autosave' : 'named';
    const json = await readJsonFile(path);
    if (json.value === undefined) return { path, kind, problems: json.problems };
    try {
      const { value, problems } = checkSave(json.value, rulesetNamed);
      return { path, kind, value, problems: [...json.problems, ...problems] };
    } catch (thrown) {
      return { path, kind, problems: problemsFrom(thrown) };
    }
  }

  /** Reads a save, and keeps it listed. */
  open(path: string): Promise<StoredSave> {
    this.keepListed(path);
    return this.read(path);
  }

  async autosave(data: unknown): Promise<void> {
    let text = typeof data === 'string' ? data : JSON.stringify(data);
    const given = JSON.parse(text);
    const known = given?.content === undefined ? this.contents.get(given?.id) : undefined;
    const { id, content } = wellFormed(known ? { ...given, content: known.content } : given);
    if (known) text = `${text.trimEnd().slice(0, -1)},"content":${known.text}}`;
    else this.contents.set(id, { content, text: JSON.stringify(content) });
    await this.writer.writeJson(join(this.places.autosaves, id + SAVE_EXTENSION), text);
  }

  /** Names the save after its file, and gives that name. */
  async saveAs(data: unknown, path: string): Promise<string> {
    const name = basename(path, extname(path));
    await this.writer.writeJson(path, JSON.stringify({ ...wellFormed(data), name }));
    this.keepListed(path);
    return name;
  }

  async delete(path: string): Promise<void> {
    if (!this.isOwn(path)) throw new Error(`${path} is outside the app’s own folder, so it is left alone.`);
    await this.writer.remove(path);
  }

  private keepListed(path: string): void {
    if (!this.isOwn(path)) this.elsewhere.add(path);
  }

  private isOwn(path: string): boolean {
    return [this.places.autosaves, this.places.saves].includes(dirname(path));
  }
}
