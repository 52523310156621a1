import { FORMAT } from '../../engine/core/limits';
import { requireValue } from '../../engine/core/problems';
import { checkAgainst } from '../../engine/core/schema';
import type { Settings } from '../../engine/generated/settings';
import { validate } from '../../engine/generated/settings-validator';
import { readAppFile } from './app-file';
import type { Writer } from './writer';

const DEFAULTS: Settings = { format: FORMAT };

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
    const { value = DEFAULTS, notice } = await readAppFile<Settings>(
      'settings',
      path,
      validate,
      'Your settings',
    );
    return new SettingsFile(path, writer, value, notice);
  }

  get current(): Readonly<Settings> {
    return this.settings;
  }

  /** All other fields stay, also those that this version does not know. A change holds even if writing fails. */
  async change(changes: Partial<Settings>): Promise<void> {
    const value = requireValue(checkAgainst<Settings>(validate, { ...this.settings, ...changes }));
    this.settings = value;
    await this.writer.writeJson(this.path, `${JSON.stringify(value, null, 2)}\n`);
  }
}
