// An app that one test leaves running for the next, since starting it costs more than many a test does.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Bridge } from '../../electron/bridge';
import { writeFiles } from '../../electron/files/testing/samples';
import type { App, LaunchOptions } from '../app';

declare const portal: Bridge;

const PAGE = 'app://portal-tales/';
/** Has the bridge and runs no script. Being of the page's origin, it keeps the process and its compiled code. */
const EMPTY_PAGE = `${PAGE}emblems/index.json`;

/** What an app takes in only as it starts. */
const startOf = ({ scale = 1, files = {} }: LaunchOptions) => ({ scale, settings: files['settings.json'] });

const isPlain = ({ size, open, home }: LaunchOptions): boolean => size !== null && !open && !home;

export class SpareApp {
  private kept?: { app: App; options: LaunchOptions };

  constructor(readonly home: string) {}

  /** The kept app, with its page loaded anew on these files. Null, and it is ended, if it was started otherwise. */
  async take(options: LaunchOptions): Promise<App | null> {
    const { kept } = this;
    if (!kept) return null;
    if (!isPlain(options) || !isDeepStrictEqual(startOf(options), startOf(kept.options))) {
      await this.end();
      return null;
    }
    writeFiles(this.home, options.files ?? {});
    if (options.size) await kept.app.resize(options.size.width, options.size.height);
    await kept.app.page.goto(PAGE);
    this.kept = undefined;
    return kept.app;
  }

  /** Empties the home, and keeps the app if it then remembers nothing that the next test could see. */
  async keep(app: App, options: LaunchOptions): Promise<void> {
    this.kept = { app, options };
    if (!(isPlain(options) && app.isRunning && (await this.clear(app, options)))) await this.end();
  }

  async end(): Promise<void> {
    const app = this.kept?.app;
    this.kept = undefined;
    await app?.discard();
    // The app writes its place as it closes.
    if (app) rmSync(join(this.home, 'settings.json'), { force: true });
  }

  /** Chromium's own folder stays while an app may be using it. */
  emptyHome(): void {
    for (const name of readdirSync(this.home).filter((name) => !this.kept || name !== 'chromium'))
      rmSync(join(this.home, name), { recursive: true, force: true, maxRetries: 5 });
  }

  private async clear(app: App, options: LaunchOptions): Promise<boolean> {
    const { page, electron } = app;
    await page.goto(EMPTY_PAGE);
    page.removeAllListeners('worker');
    await page.mouse.move(0, 0);
    await app.forgetDialogs();
    await electron.evaluate(({ clipboard }) => clipboard.clear());
    const { format, ...preferences } = (startOf(options).settings ?? {}) as Record<string, unknown>;
    await page.evaluate(async (atStart) => {
      localStorage.clear();
      const names = Object.keys((await portal.readPreferences()).preferences);
      await portal.writePreferences(Object.fromEntries(names.map((name) => [name, atStart[name]])));
      // This waits for every write that is on its way.
      await portal.listSaves();
    }, preferences);
    this.emptyHome();
    const remembersFiles = await page.evaluate(async () => {
      const [saves, episodes] = await Promise.all([portal.listSaves(), portal.listEpisodes()]);
      return saves.length > 0 || episodes.some(({ origin }) => origin !== 'bundled');
    });
    return !remembersFiles && electron.windows().length === 1;
  }
}
