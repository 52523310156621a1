import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Bridge, Result } from '../../electron/bridge';
import { windowCommand } from '../../scripts/desktop.js';

const PUPPET = fileURLToPath(new URL('puppet.js', import.meta.url));
const PATIENCE_SECONDS = 90;

/** What a call is rejected with when the app dies first. */
export class Killed extends Error {}

type Answer<Name extends keyof Bridge> = Awaited<ReturnType<Bridge[Name]>>;
type Unwrapped<Given> = Given extends Result<infer Value> ? Value : Given;
type Success<Name extends keyof Bridge> = NonNullable<Unwrapped<Exclude<Answer<Name>, { ok: false }>>>;

/** As the page is to read it. A Buffer, which JSON would spoil, becomes bytes again. */
const literal = (value: unknown): string =>
  JSON.stringify(value).replace(/\{"type":"Buffer","data":(\[[\d,]*\])\}/g, 'new Uint8Array($1)');

/** An app that is started in order to be killed. It takes one call at a time. */
export class Victim {
  /** What the next file dialog picks. */
  choose?: string;
  private readonly ended: Promise<unknown[]>;

  private constructor(private readonly child: ChildProcess) {
    this.ended = once(child, 'exit');
  }

  /** Chromium's own leavings go to `temporary`. */
  static async start(home: string, temporary: string): Promise<Victim> {
    const { executable, flags, env } = windowCommand();
    const victim = new Victim(
      spawn(executable, [...flags, '--disable-gpu', PUPPET], {
        env: { ...env, PORTAL_TALES_HOME: home, TMPDIR: temporary },
        stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      }),
    );
    await victim.answer();
    return victim;
  }

  get pid(): number {
    return this.child.pid!;
  }

  /** Throws if the app refuses. */
  async call<Name extends keyof Bridge>(
    name: Name,
    ...args: Parameters<Bridge[Name]>
  ): Promise<Success<Name>> {
    const answer = await this.order({
      script: `portal.${name}(${args.map(literal).join()})`,
      choose: this.choose,
    });
    const result = answer as Result<unknown> | undefined;
    if (result?.ok === false) throw new Error(`${name} failed: ${result.message}`);
    return (result?.ok ? result.value : answer) as Success<Name>;
  }

  /** It is to die so long after it begins the operation on the disk that has this number, counted from now. */
  async doom(steps: number, microseconds: number, isCareless: boolean): Promise<void> {
    await this.order({ doom: { steps, microseconds, isCareless } });
  }

  async kill(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.ended;
  }

  private order(order: object): Promise<unknown> {
    // If it has just died, the answer tells.
    this.child.send(order, () => {});
    return this.answer();
  }

  private answer(): Promise<unknown> {
    let timer: NodeJS.Timeout;
    return new Promise((resolve, reject) => {
      timer = setTimeout(() => {
        reject(new Error(`The app gave no answer in ${PATIENCE_SECONDS} seconds.`));
        void this.kill();
      }, PATIENCE_SECONDS * 1000);
      this.child.once('message', ({ value, failure }: { value?: unknown; failure?: string }) =>
        failure ? reject(new Error(failure)) : resolve(value),
      );
      void this.ended.then(([status, signal]) =>
        reject(
          signal === 'SIGKILL' ? new Killed() : new Error(`The app ended by itself: ${signal ?? status}.`),
        ),
      );
    }).finally(() => clearTimeout(timer));
  }
}
