// Starts the real app for a test. Import `test` and `expect` from here, and ask for `launch`:
//
//   test('…', async ({ launch }) => {
//     const { page } = await launch({ files: { 'library/mine/episode.json': episode } });
//   });
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, type ElectronApplication, expect, type Page } from '@playwright/test';
import type { MessageBoxOptions, SaveDialogOptions } from 'electron';
import { writeFiles } from '../electron/files/testing/samples';
import { windowCommand, withDisplay } from '../scripts/desktop.js';
import { ROOT } from '../scripts/programs.js';
import { SpareApp } from './support/spare-app';

export { expect };

const USUAL_SIZE = { width: 1280, height: 720 };

export interface LaunchOptions {
  /** Of the page, 1280×720 unless given. With null, the app chooses as it does for a user. */
  size?: { width: number; height: number } | null;
  /** The device scale factor. */
  scale?: number;
  /** Written into the home first, by path within it. Anything but text or bytes is written as JSON. */
  files?: Record<string, unknown>;
  /** Paths of files to start the app with. */
  open?: string[];
  /** In place of the test's own, as on another person's computer. */
  home?: string;
}

/** What the stand-ins for the native dialogs will answer, and what they were asked. */
interface Dialogs {
  answers: (string | null)[];
  suggestedPaths: string[];
  messages: string[];
}
declare const dialogs: Dialogs;

/**
 * Node's inspector holds the promise of a call only weakly, so a garbage collection can lose the answer.
 * Here each call waits for its own turn of the event loop, which holds the promise until it is settled.
 */
function holdOnToCalls(electron: ElectronApplication): void {
  const evaluate = electron.evaluate.bind(electron);
  electron.evaluate = ((work: unknown, argument: unknown) => {
    const body = `return new Promise((resolve) => setImmediate(resolve)).then(() => (${work})(...given));`;
    return evaluate(new Function('...given', body) as () => unknown, argument);
  }) as typeof evaluate;
}

export class App {
  private readonly process;

  constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
    readonly home: string,
    /** Uncaught errors and policy violations. They fail the test, unless it takes them out. */
    readonly faults: string[],
  ) {
    this.process = electron.process();
  }

  /** Does not wait for the page to have the size, as `resize` does. */
  askForSize(width: number, height: number): Promise<void> {
    return this.electron.evaluate(
      ({ BrowserWindow }, [w, h]) => BrowserWindow.getAllWindows()[0].setContentSize(w, h),
      [width, height],
    );
  }

  async resize(width: number, height: number): Promise<void> {
    let tries = 0;
    await expect(async () => {
      // Now and then a window that is still opening never takes its size, even if asked again, so try another first.
      if (tries++ > 0) await this.askForSize(width + 40, height + 40);
      await this.askForSize(width, height);
      // At a fractional scale, the size is rounded to whole pixels of the screen.
      const offBy = (size: number[]) =>
        Math.max(Math.abs(innerWidth - size[0]), Math.abs(innerHeight - size[1]));
      await expect
        .poll(() => this.page.evaluate(offBy, [width, height]), { intervals: [20], timeout: 3000 })
        .toBeLessThanOrEqual(2);
    }).toPass({ timeout: 15_000 });
  }

  /** The next Open or Save dialog picks this path. With null, or with no answer given, it is cancelled. */
  async answerDialog(path: string | null): Promise<void> {
    await this.electron.evaluate((_electron, answer) => void (dialogs.answers = [answer]), path);
  }

  dialogsSeen(): Promise<Omit<Dialogs, 'answers'>> {
    return this.electron.evaluate(() => dialogs);
  }

  async forgetDialogs(): Promise<void> {
    await this.electron.evaluate(() => Object.values(dialogs).forEach((list) => list.splice(0)));
  }

  /** Clicks a command in the native menus. */
  async chooseMenuItem(id: string): Promise<void> {
    await this.electron.evaluate(({ Menu }, wanted) => {
      const item = Menu.getApplicationMenu()?.getMenuItemById(wanted);
      if (!item?.enabled) throw new Error(`The menus have no enabled item “${wanted}”.`);
      item.click({});
    }, id);
  }

  async quit(): Promise<void> {
    if (this.isRunning) await this.electron.close();
  }

  /** Quits without being asked about unsaved work. */
  async discard(): Promise<void> {
    if (!this.isRunning) return;
    await this.electron.evaluate(({ BrowserWindow }) => {
      for (const window of BrowserWindow.getAllWindows()) window.removeAllListeners('close');
    });
    await this.quit();
  }

  /** Ends the app with no chance to tidy up, as a power cut would. */
  async kill(): Promise<void> {
    const pid = await this.electron.evaluate(() => process.pid);
    const exited = once(this.process, 'exit');
    process.kill(pid, 'SIGKILL');
    await exited;
  }

  get isRunning(): boolean {
    return this.process.exitCode === null && this.process.signalCode === null;
  }
}

function standInForDialogs(electron: ElectronApplication): Promise<void> {
  return electron.evaluate(({ dialog }) => {
    Object.assign(globalThis, { dialogs: { answers: [], suggestedPaths: [], messages: [] } });
    Object.assign(dialog, {
      async showOpenDialog() {
        const path = dialogs.answers.shift();
        return { canceled: !path, filePaths: path ? [path] : [] };
      },
      async showSaveDialog(_window: unknown, { defaultPath }: SaveDialogOptions) {
        dialogs.suggestedPaths.push(defaultPath ?? '');
        const path = dialogs.answers.shift();
        return { canceled: !path, filePath: path ?? '' };
      },
      async showMessageBox(_window: unknown, { message }: MessageBoxOptions) {
        dialogs.messages.push(message);
        return { response: 0 };
      },
    });
  });
}

async function start(home: string, options: LaunchOptions): Promise<App> {
  const { size, scale = 1, files = {}, open = [] } = options;
  writeFiles(home, files);
  const { executable, flags, env } = windowCommand();
  const electron = await _electron.launch({
    executablePath: executable,
    args: [...flags, `--force-device-scale-factor=${scale}`, ROOT, ...open],
    env: { ...env, PORTAL_TALES_HOME: home },
  });

  const faults: string[] = [];
  electron.context().on('weberror', (error) => faults.push(error.error().stack ?? String(error.error())));
  electron.context().on('console', (message) => {
    if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
  });
  try {
    holdOnToCalls(electron);
    await standInForDialogs(electron);
    const page = await electron.firstWindow();
    const app = new App(electron, page, home, faults);
    // Asked for early, the size spares the library a second painting.
    if (size) await app.askForSize(size.width, size.height);
    await page.waitForURL('app://**');
    if (size) await app.resize(size.width, size.height);
    return app;
  } catch (thrown) {
    // No fixture knows of this app yet, and Playwright would wait for it at the end.
    electron.process().kill('SIGKILL');
    throw thrown;
  }
}

export type Launch = (options?: LaunchOptions) => Promise<App>;

interface Fixtures {
  /** Lets the tests of a file pass one running app on, with an emptied home and a newly loaded page. */
  sharesApp: boolean;
  /** An empty folder outside the home, for files that a user keeps elsewhere. */
  scratch: string;
  /** The test's own PORTAL_TALES_HOME. */
  home: string;
  /** A test's launches share its home, so to relaunch, quit or kill the app and call this again. */
  launch: Launch;
}

interface WorkerFixtures {
  display: void;
  spare: SpareApp;
}

async function inTemporaryFolder(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'portal-tales-')));
  await work(folder);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

// Playwright reads the fixtures that one needs from its first parameter, which must be a pattern.
/* eslint-disable no-empty-pattern */
export const test = base.extend<Fixtures, WorkerFixtures>({
  display: [({}, use) => withDisplay(use), { scope: 'worker', auto: true }],
  spare: [
    ({ display: _outlivesTheApp }, use) =>
      inTemporaryFolder(async (home) => {
        const spare = new SpareApp(home);
        await use(spare);
        await spare.end();
      }),
    { scope: 'worker' },
  ],
  sharesApp: [false, { option: true }],
  scratch: ({}, use) => inTemporaryFolder(use),
  async home({ sharesApp, spare }, use) {
    if (sharesApp) {
      await use(spare.home);
      spare.emptyHome();
    } else {
      await spare.end();
      await inTemporaryFolder(use);
    }
  },
  async launch({ home, sharesApp, spare }, use, testInfo) {
    const launches: { app: App; options: LaunchOptions }[] = [];
    await use(async ({ size = USUAL_SIZE, ...others } = {}) => {
      const options = { size, ...others };
      const app = (await spare.take(options)) ?? (await start(options.home ?? home, options));
      launches.push({ app, options });
      return app;
    });
    for (const { app, options } of launches) {
      // After a relaunch, the options no longer tell what settings the app started with.
      if (sharesApp && launches.length === 1 && testInfo.errors.length === 0) await spare.keep(app, options);
      else await app.discard();
    }
    const faults = launches.flatMap(({ app }) => app.faults);
    expect(faults, 'errors and policy violations in the page').toEqual([]);
  },
});
