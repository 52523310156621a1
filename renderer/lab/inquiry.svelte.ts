import { type Crew, type Notebook, type Shift, Stopped } from '../../engine/balance/crew';
import type { Trial } from '../../engine/balance/playing';
import { messageOf } from '../../engine/core/problems';
import { isSlow } from './pace';

/** Figures that change faster than this cannot be read. The first wait also hides the wild ones of the first games. */
const REFRESH_MILLISECONDS = 300;

export interface Answer {
  games: number;
  caveat: string;
}

/** Gives what it has once the shift is stopped, which may be nothing. */
export type Method<Result> = (
  trial: Trial,
  games: number,
  shift: Shift,
  onProgress: (result: Result) => void,
) => Promise<Result | null>;

/** One question that the bots answer by playing, and the best answer so far. */
export class Inquiry<Result extends Answer = Answer> {
  /** `paused` while no panel shows it. `stopped` is the author's wish, and lasts until the question changes. */
  status: 'paused' | 'running' | 'stopped' | 'failed' | 'done' = $state('paused');
  failure = $state('');
  asked: { trial: Trial; games: number } | null = $state.raw(null);
  /** An answer about an earlier draft stays until there is a new one, so that the screen does not flash. */
  shown: { trial: Trial; result: Result } | null = $state.raw(null);

  private run: AbortController | undefined;
  private notebook: Notebook = { games: 0 };

  constructor(
    private readonly crew: Crew,
    private readonly method: Method<Result>,
  ) {}

  get isStale(): boolean {
    return this.shown !== null && this.shown.trial !== this.asked?.trial;
  }

  get played(): number {
    return this.shown && !this.isStale ? this.shown.result.games : 0;
  }

  ask(trial: Trial, games: number): void {
    const isNew = trial !== this.asked?.trial || games !== this.asked.games;
    if (trial !== this.asked?.trial || games < this.notebook.games) this.notebook = { games: 0 };
    this.asked = { trial, games };
    if (isNew || this.status === 'paused') void this.start();
  }

  pause(): void {
    if (this.status !== 'running') return;
    this.run?.abort();
    this.status = 'paused';
    // Quick games end in a moment, and leave the workers warm.
    if (isSlow(this.asked!.trial)) this.crew.disband();
  }

  stop(): void {
    this.run?.abort();
    this.status = 'stopped';
    this.crew.disband();
  }

  async start(): Promise<void> {
    this.run?.abort();
    const run = (this.run = new AbortController());
    const { trial, games } = this.asked!;
    // A copy, since the last run may yet finish a batch.
    const notebook = (this.notebook = { ...this.notebook });
    let latest: Result | null = null;
    const refresh = (): void => {
      // A run that begins afresh shows nothing until it knows more than the last one did.
      const isBetter = latest && (this.played === 0 || latest.games > this.played || this.played > games);
      if (run === this.run && isBetter) this.shown = { trial, result: latest! };
    };
    const timer = setInterval(refresh, REFRESH_MILLISECONDS);
    const end = (status: Inquiry['status']): void => void (run.signal.aborted || (this.status = status));

    this.status = 'running';
    try {
      latest = await this.method(
        trial,
        games,
        { crew: this.crew, signal: run.signal, notebook },
        (result) => (latest = result),
      );
      end('done');
    } catch (thrown) {
      if (!run.signal.aborted) this.failure = messageOf(thrown);
      end(thrown instanceof Stopped ? 'stopped' : 'failed');
    } finally {
      clearInterval(timer);
      refresh();
    }
  }
}
