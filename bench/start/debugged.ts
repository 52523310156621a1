// Just enough of Chromium's debugging protocol to click in a window. Playwright would add a start of its own to
// both sides of a comparison, and so flatter it.
import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, on, once } from 'node:events';
import type { Readable, Writable } from 'node:stream';

export interface Command {
  executable: string;
  flags: string[];
  env: NodeJS.ProcessEnv;
}

export class Debugged {
  readonly process: ChildProcess;
  private readonly messages = new EventEmitter();
  private lastId = 0;
  private sessionId?: string;

  constructor({ executable, flags, env }: Command) {
    this.process = spawn(executable, [...flags, '--remote-debugging-pipe'], {
      env,
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    });
    let unfinished = '';
    (this.process.stdio[4] as Readable).setEncoding('utf8').on('data', (chunk) => {
      const texts = (unfinished + chunk).split('\0');
      unfinished = texts.pop()!;
      for (const message of texts.map((text) => JSON.parse(text)))
        this.messages.emit(String(message.id ?? message.method), message);
    });
  }

  /** Waits for the window's page. */
  async attach(): Promise<void> {
    const targets = on(this.messages, 'Target.targetCreated');
    await this.send('Target.setDiscoverTargets', { discover: true });
    for await (const [{ params }] of targets) {
      const { type, targetId } = params.targetInfo;
      if (type !== 'page') continue;
      ({ sessionId: this.sessionId } = await this.send('Target.attachToTarget', { targetId, flatten: true }));
      return;
    }
  }

  /** Runs a function in the page, and again if a new page takes its place meanwhile. */
  async evaluate<Given, Value>(work: (given: Given) => Promise<Value>, given: Given): Promise<Value> {
    const expression = `(${work})(${JSON.stringify(given)})`;
    for (;;) {
      const answer = await this.send('Runtime.evaluate', {
        expression,
        awaitPromise: true,
        returnByValue: true,
      });
      if (answer?.exceptionDetails) throw new Error(answer.result.description);
      if (answer) return answer.result.value;
    }
  }

  async click(point: { x: number; y: number }): Promise<void> {
    const press = (type: string) =>
      this.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 });
    await Promise.all([press('mousePressed'), press('mouseReleased')]);
  }

  async quit(): Promise<void> {
    const exited = once(this.process, 'exit');
    this.sessionId = undefined;
    void this.send('Browser.close');
    await exited;
  }

  /** Gives nothing if the call failed. */
  async send(method: string, params = {}) {
    const id = ++this.lastId;
    const pipe = this.process.stdio[3] as Writable;
    pipe.write(`${JSON.stringify({ id, method, params, sessionId: this.sessionId })}\0`);
    const [{ result }] = await once(this.messages, String(id));
    return result;
  }
}
