// Tiled's files, of either format, and the way from one to another.
import { readJson } from '../../core/reading/json';
import { type Problem, ProblemError, refuseFile, requireValue, warning } from '../../core/problems';
import { isRecord } from '../../core/schema';
import { decodeText } from '../../core/reading/text';
import { type Fields, quoted } from './fields';
import { fromXml } from './xml';

/** Takes a path relative to the map's file. Throws a ProblemError for a file that it cannot give. */
export type ReadFile = (path: string) => Promise<Uint8Array>;

const MOST_FILES = 500;

/** Goes by what the file holds, since Tiled itself lets a name end in anything. */
export function readDocument(bytes: Uint8Array): Fields {
  const text = requireValue(decodeText(bytes));
  if (/^\s*</.test(text)) return fromXml(text);
  if (!/^\s*([{[/]|$)/.test(text))
    refuseFile('not-tiled', 'The file is neither XML nor JSON, so Tiled did not save it.');
  const value = requireValue(readJson(bytes));
  return isRecord(value) ? value : {};
}

/** Where a file leads that names `source`. */
export function pathFrom(file: string, source: string): string {
  const path = source.replaceAll('\\', '/');
  return /^(\/|\w+:)/.test(path) ? path : file.slice(0, file.lastIndexOf('/') + 1) + path;
}

/** The tilesets and templates that a map names. Each is read once, and one that is missing is only a warning. */
export class Companions {
  private readonly documents = new Map<string, Fields | undefined>();

  constructor(
    private readonly readFile: ReadFile,
    private readonly warnings: Problem[],
  ) {}

  async read(noun: 'tileset' | 'template', path: string): Promise<Fields | undefined> {
    if (this.documents.has(path)) return this.documents.get(path);
    if (this.documents.size >= MOST_FILES)
      refuseFile('limit', `The map names more than the limit of ${MOST_FILES} tilesets and templates.`);
    this.documents.set(path, undefined);
    try {
      const document = readDocument(await this.readFile(path));
      if ((document.type ?? noun) !== noun) refuseFile('not-tiled', `The file is not a ${noun}.`);
      this.documents.set(path, document);
    } catch (thrown) {
      if (!(thrown instanceof ProblemError)) throw thrown;
      const message = `The ${noun} ${quoted(path)} is left out, and with it the classes that it gives. ${thrown.message}`;
      this.warnings.push(warning(`missing-${noun}`, '', message));
    }
    return this.documents.get(path);
  }
}
