// Runs an installed Portal Tales as a stranger's machine would: with the checkout out of sight.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { chromium, type Page } from '@playwright/test';
import { test as base, expect } from '../e2e/app';
import { STILL } from '../e2e/support/set-up';
import { writeFiles } from '../electron/files/testing/samples';
import { withoutFolder } from '../scripts/namespaces.js';
import { ROOT } from '../scripts/programs.js';

export { expect };

/** Playwright usually attaches through Node's inspector, which the packaged app has turned off. */
export const DEBUGGING_FLAG = '--remote-debugging-port=0';

export interface OpenWindow {
  page: Page;
  process: ChildProcess;
}

function debuggingAddress(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let said = '';
    child.stderr!.on('data', (chunk) => {
      said += chunk;
      const address = /DevTools listening on (\S+)\s/.exec(said)?.[1];
      if (address) resolve(address);
    });
    child.on('close', (status) =>
      reject(new Error(`It ended with status ${status}, and no window.\n${said}`)),
    );
  });
}

export class Machine {
  readonly faults: string[] = [];
  private readonly started: ChildProcess[] = [];
  private readonly hiding = withoutFolder(ROOT);

  constructor(
    readonly folder: string,
    readonly home: string,
  ) {
    if (this.hiding.length === 0) console.log('This system cannot hide the checkout, so it stays in sight.');
    writeFiles(home, STILL);
  }

  async attempt(command: string[], env: NodeJS.ProcessEnv = {}) {
    const child = this.start(command, env);
    const [out, errors, [status]] = await Promise.all([
      text(child.stdout!),
      text(child.stderr!),
      once(child, 'close'),
    ]);
    return { status, out, errors };
  }

  /** Gives the output of a command that must succeed. */
  async run(...command: string[]): Promise<string> {
    const { status, out, errors } = await this.attempt(command);
    expect(status, `${command.join(' ')}\n${errors}`).toBe(0);
    return out;
  }

  async open(command: string[], env: NodeJS.ProcessEnv = {}): Promise<OpenWindow> {
    const child = this.start(command, env);
    const [context] = (await chromium.connectOverCDP(await debuggingAddress(child))).contexts();
    context.on('weberror', (error) => this.faults.push(String(error.error())));
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.waitForURL('app://**');
    return { page, process: child };
  }

  /** Each command leads a process group, so that the Electron behind it ends too. */
  async switchOff(): Promise<void> {
    for (const child of this.started) {
      if (child.exitCode !== null || child.signalCode !== null) continue;
      process.kill(-child.pid!, 'SIGKILL');
      await once(child, 'exit');
    }
  }

  private start(command: string[], env: NodeJS.ProcessEnv): ChildProcess {
    const [program, ...args] = [...this.hiding, ...command];
    // What “npm run” adds describes the checkout.
    const inherited = Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_(registry|cache|userconfig)$)|INIT_CWD$|ELECTRON_RUN_AS_NODE$)/.test(name),
    );
    const child = spawn(program, args, {
      cwd: this.folder,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: { ...Object.fromEntries(inherited), PORTAL_TALES_HOME: this.home, ...env },
    });
    this.started.push(child);
    return child;
  }

  path(...names: string[]): string {
    return join(this.folder, ...names);
  }
}

export const test = base.extend<{ machine: Machine }>({
  async machine({ scratch, home }, use) {
    const machine = new Machine(scratch, home);
    await use(machine);
    await machine.switchOff();
    expect(machine.faults, 'errors in the page').toEqual([]);
  },
});

export async function timed<Value>(name: string, work: () => Value | Promise<Value>): Promise<Value> {
  const began = performance.now();
  const value = await test.step(name, work);
  console.log(`    ${((performance.now() - began) / 1000).toFixed(1).padStart(5)} s  ${name}`);
  return value;
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export function expectLicences(licences: string): void {
  for (const name of [
    '@fontsource/alegreya',
    'game-icons.net',
    'svelte',
    'konva',
    'pdfjs-dist',
    '@cantoo/pdf-lib',
  ])
    expect(licences).toContain(`\n${name} `);
  expect(licences).toContain('SIL OPEN FONT LICENSE');
}
