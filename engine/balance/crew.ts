// Shares jobs out among workers, of whatever kind the window or the command line has.
import type { InputOf, Job, JobKind, ResultOf } from './jobs';

/** One worker. It is given one job at a time. */
export interface Hand {
  work(job: Job): Promise<unknown>;
  dismiss(): void;
}

/** What a job that was under way, or waiting, is rejected with when its crew is disbanded. */
export class Stopped extends Error {}

interface Order {
  job: Job;
  resolve(result: unknown): void;
  reject(cause: unknown): void;
}

export class Crew {
  private readonly waiting: Order[] = [];
  private readonly idle: Hand[] = [];
  private readonly busy = new Map<Hand, Order>();

  /** Hands are hired when there is work for them. */
  constructor(
    readonly size: number,
    private readonly hire: () => Hand,
  ) {}

  work<Kind extends JobKind>(kind: Kind, input: InputOf<Kind>): Promise<ResultOf<Kind>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ job: { kind, input }, resolve: resolve as Order['resolve'], reject });
      this.assign();
    });
  }

  /** Ends all work at once. The next job hires anew. */
  disband(): void {
    const unfinished = [...this.waiting.splice(0), ...this.busy.values()];
    for (const hand of [...this.idle.splice(0), ...this.busy.keys()]) hand.dismiss();
    this.busy.clear();
    for (const order of unfinished) order.reject(new Stopped());
  }

  private assign(): void {
    while (this.waiting.length > 0 && this.busy.size < this.size)
      void this.carryOut(this.idle.pop() ?? this.hire(), this.waiting.shift()!);
  }

  private async carryOut(hand: Hand, order: Order): Promise<void> {
    this.busy.set(hand, order);
    try {
      order.resolve(await hand.work(order.job));
      if (this.busy.delete(hand)) this.idle.push(hand);
    } catch (cause) {
      order.reject(cause);
      if (this.busy.delete(hand)) hand.dismiss();
    }
    this.assign();
  }
}

/** What the first games of a study add up to. */
export interface Notebook<Sum = unknown> {
  games: number;
  sum?: Sum;
}

/** Who does a piece of the lab's work, and how it is told to stop. */
export interface Shift {
  crew: Crew;
  /** An AbortSignal will do. Batches under way are finished, which leaves the workers warm. */
  signal?: { readonly aborted: boolean };
  /** A study writes in this as it goes. The same study, handed it again, goes on from there. */
  notebook?: Notebook;
}

/** Long enough that messages cost little, and short enough that results come and a stop is felt at once. */
const BATCH_MILLISECONDS = 120;

/**
 * Has `play` called on ranges that cover the games numbered below `games`, as many at once as the crew has hands.
 * Ranges follow the clock, so add their results up in a way that does not depend on the division.
 */
export async function inBatches(
  games: number,
  { crew, signal }: Shift,
  play: (first: number, end: number) => Promise<void>,
): Promise<void> {
  let next = 0;
  const keepBusy = async (): Promise<void> => {
    for (let size = 1; next < games && !signal?.aborted;) {
      const [first, started] = [next, Date.now()];
      next += Math.min(size, Math.ceil((games - next) / crew.size));
      await play(first, next);
      const growth = BATCH_MILLISECONDS / Math.max(1, Date.now() - started);
      size = Math.ceil(size * Math.min(4, growth));
    }
  };
  try {
    await Promise.all(Array.from({ length: crew.size }, keepBusy));
  } finally {
    // After a failure the others would play on for nothing.
    next = games;
  }
}

/** Whoever cannot wait for a slow batch gives the signal and then disbands the crew. That is a stop, and no failure. */
export async function untilStopped({ signal }: Shift, work: Promise<void>): Promise<void> {
  try {
    await work;
  } catch (cause) {
    if (!(cause instanceof Stopped && signal?.aborted)) throw cause;
  }
}
