import type { Game } from '../../../engine/core/game';
import type { Entry } from '../../../engine/core/session';
import { count } from '../../../engine/core/words';
import { Chronicle } from '../log-lines';

/** How far the table has got in showing a game. */
interface Moment {
  history: readonly Entry[];
  told: { entry: number; events: number };
}

/** Speech is slower than play, so only so many of the latest lines wait to be said. */
const MOST_WAITING = 10;

/** The lines of the log that a screen reader has not yet been given. */
export class News {
  private readonly chronicle: Chronicle;
  private last: Moment;
  private waiting: string[] = [];
  private leftOut = 0;

  constructor(game: Game, { history, told }: Moment) {
    this.chronicle = new Chronicle(game);
    this.last = { history, told };
  }

  /** Takes in what has happened since the last time, as a seat saw it. */
  gather({ history, told }: Moment, hearer: string | null): void {
    const fork = this.last.history.findIndex((entry, index) => history[index] !== entry);
    if (fork >= 0) [this.waiting, this.leftOut] = [['Taken back.'], 0];
    const known = fork >= 0 && fork <= this.last.told.entry ? { entry: fork, events: 0 } : this.last.told;
    const fresh = this.chronicle
      .lines(history, told, hearer)
      .slice(this.chronicle.lines(history, known, hearer).length);
    const all = [...this.waiting, ...fresh.map(({ text }) => text)];
    this.waiting = all.slice(-MOST_WAITING);
    this.leftOut += all.length - this.waiting.length;
    this.last = { history, told };
  }

  /** Hands over the oldest lines that wait, each only once. */
  take(most = MOST_WAITING): string[] {
    const { leftOut } = this;
    this.leftOut = 0;
    const gap = leftOut > 0 ? [`The chronicle has ${count(leftOut, 'earlier line')}.`] : [];
    return [...gap, ...this.waiting.splice(0, most)];
  }
}
