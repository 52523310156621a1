// What can go wrong round a running app. Each of these patches it, so the app cannot be shared.
import type { Page } from '@playwright/test';
import type { App } from '../app';

type DiskFault = 'ENOSPC' | 'EROFS' | 'EACCES';

declare const disk: { folder: string; code: DiskFault | null } | undefined;

/** Makes every change in a folder fail, or with null succeed again. Permissions would not stop root. */
export async function failDisk({ electron }: App, folder: string, code: DiskFault | null): Promise<void> {
  await electron.evaluate(
    (_electron, wanted) => {
      if (typeof disk !== 'undefined') return void Object.assign(disk, wanted);
      Object.assign(globalThis, { disk: wanted });
      const fs = process.getBuiltinModule('node:fs/promises');
      for (const name of ['mkdir', 'open', 'rename', 'rm', 'writeFile'] as const) {
        const real = fs[name] as (...args: unknown[]) => Promise<unknown>;
        Object.assign(fs, {
          async [name](path: string, ...rest: unknown[]) {
            const { folder, code } = wanted;
            if (code === null || !String(path).startsWith(folder)) return real(path, ...rest);
            const failure = Object.assign(new Error(`${code}: ${name} '${path}'`), { code });
            // A full disk still makes, renames and removes files. It only takes nothing into them.
            if (code !== 'ENOSPC' || name === 'writeFile') throw failure;
            const made = await real(path, ...rest);
            return name === 'open'
              ? Object.assign(made!, { writeFile: () => Promise.reject(failure) })
              : made;
          },
        });
      }
      process.getBuiltinModule('node:module').syncBuiltinESMExports();
    },
    { folder, code },
  );
}

/** Ends each worker as it is given a job, with the event of an uncaught error. Gives the way to stop that. */
export async function crashWorkers(page: Page): Promise<() => Promise<void>> {
  const post = await page.evaluateHandle(() => {
    const real = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function () {
      this.terminate();
      this.dispatchEvent(new ErrorEvent('error', { message: 'Uncaught Error: out of memory' }));
    };
    return real;
  });
  return () => post.evaluate((real) => void (Worker.prototype.postMessage = real));
}

/** Asks the window to close, as its button does. */
export function askToClose({ electron }: App): Promise<void> {
  return electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
}

/** Kills the page's process, and gives the text of the page that comes back, once that has `awaited` in it. */
export function crashWindow({ electron }: App, awaited: string): Promise<string> {
  // Playwright cannot use a page again once it has crashed.
  return electron.evaluate(async ({ BrowserWindow }, wanted) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
    for (let tries = 0; ; tries++) {
      const text: string = await webContents.executeJavaScript('document.body.innerText');
      if (text.includes(wanted) || tries === 200) return text;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }, awaited);
}
