import { dirname, join } from 'node:path';
import { FORMAT } from '../../engine/core/limits';
import { requireValue } from '../../engine/core/problems';
import { checkAgainst } from '../../engine/core/schema';
import type { PrintChoices, StoredPrinting } from '../../engine/generated/print';
import { validate } from '../../engine/generated/print-validator';
import { DEFAULT_SETTINGS, type PrintSettings } from '../../engine/print/job';
import { readAppFile } from './app-file';
import type { Places } from './places';
import { Turns } from './turns';
import type { Writer } from './writer';

const readStored = (path: string): Promise<{ value?: StoredPrinting; notice?: string }> =>
  readAppFile('print', path, validate, 'Your print settings');

function checkedAsStored(data: unknown): StoredPrinting {
  return requireValue(checkAgainst<StoredPrinting>(validate, data));
}

/** Refuses what does not fit the schema, and fills in what is missing. */
export function printSettingsIn(settings: unknown): PrintSettings {
  return { ...DEFAULT_SETTINGS, ...checkedAsStored({ format: FORMAT, settings }).settings };
}

/** The last print settings, and what was last printed of each episode. The app and the command line share it. */
export class PrintMemory {
  private readonly turns = new Turns();

  private constructor(
    private readonly path: string,
    private readonly writer: Writer,
    private stored: StoredPrinting,
    /** What was wrong with the file, if it could not be used. */
    readonly notice?: string,
  ) {}

  /** Never fails: printing starts with the defaults instead. */
  static async read(places: Pick<Places, 'settings'>, writer: Writer): Promise<PrintMemory> {
    const path = join(dirname(places.settings), 'print.json');
    const { value = { format: FORMAT }, notice } = await readStored(path);
    return new PrintMemory(path, writer, value, notice);
  }

  /** Only what somebody has chosen. */
  get choices(): PrintChoices {
    return this.stored.settings ?? {};
  }

  get settings(): PrintSettings {
    return { ...DEFAULT_SETTINGS, ...this.choices };
  }

  remember(settings: PrintChoices): Promise<void> {
    return this.change((stored) => ({ ...stored, settings: { ...stored.settings, ...settings } }));
  }

  /** Fingerprints by component id. Empty for an episode that was never printed. */
  printed(episodeId: string): Record<string, string> {
    const { printed = {} } = this.stored;
    // An episode may be called “constructor”.
    return Object.hasOwn(printed, episodeId) ? printed[episodeId] : {};
  }

  /** What was printed earlier and is not among these still counts as printed. */
  recordPrinted(episodeId: string, fingerprints: Record<string, string>): Promise<void> {
    return this.change((stored) => ({
      ...stored,
      printed: { ...stored.printed, [episodeId]: { ...stored.printed?.[episodeId], ...fingerprints } },
    }));
  }

  /** Starts from the file as it is now, since the other of the app and the command line may have written it. */
  private change(revise: (stored: StoredPrinting) => StoredPrinting): Promise<void> {
    return this.turns.take(async () => {
      const { value = this.stored } = await readStored(this.path);
      this.stored = checkedAsStored(revise(value));
      await this.writer.writeJson(this.path, `${JSON.stringify(this.stored, null, 2)}\n`);
    });
  }
}
