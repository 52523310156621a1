import type { Game, GameEvent } from '../../engine/core/game';
import { type Entry, type Session, standing } from '../../engine/core/session';
import type { StateOf } from '../games/game-module';
import { isWhollySeen } from './log-lines';
import { Pace } from './pace';

/** A game's table, as the controller sees it. */
export interface Presenter {
  /** Shows one event happening, as the viewer saw it, and settles when the next may follow. */
  present(event: GameEvent): Promise<void>;
  /** Shows the controller's state as it is. `afresh` after a jump in time, when nothing on show applies any more. */
  catchUp(afresh: boolean): void;
  /** Ends the motions under way. With `dismiss`, also whatever waits to be read. */
  skip(dismiss: boolean): void;
  /** Where a tile is in the window, if it is in sight. */
  locate(tile: string): DOMRect | undefined;
}

/** The half of a controller that only looks: which moment of a session is on show, and the way to the next. */
export abstract class Showing<Rules extends Game> {
  readonly pace = new Pace();
  /** The position on show, secrets and all. It lags behind the session while events are presented. */
  state: StateOf<Rules>;
  history: readonly Entry[];
  /** How far the log has got: all entries before `entry`, and so many of that one's events. */
  told: { entry: number; events: number };
  /** Events are being shown, and no action is taken. */
  busy = $state(false);
  /** The entry of the history on show, during a replay. */
  replayAt: number | null = $state(null);

  protected presenter: Presenter | undefined;
  protected closed = false;

  constructor(protected readonly session: Session) {
    this.state = $state.raw(session.state as StateOf<Rules>);
    this.history = $state.raw(session.history);
    this.told = $state.raw({ entry: session.length, events: 0 });
  }

  /** The seat whose secrets may be on screen. A table shows of `state` only what that seat may see. */
  abstract get viewer(): string | null;

  get game(): Rules {
    return this.session.game as Rules;
  }

  get isOver(): boolean {
    return this.game.actor(this.state) === null;
  }

  /** The rolls and draws that the referee can correct, latest first, each with the position before it. */
  get correctable(): { index: number; before: StateOf<Rules> }[] {
    const { game, history, viewer } = this;
    return this.session
      .correctable()
      .filter((index) => index < history.length && isWhollySeen(game, history[index], viewer))
      .map((index) => ({ index, before: this.session.stateBefore(index) as StateOf<Rules> }));
  }

  /** The entries that a replay stops at. There are none if the game was saved under other rules. */
  get replayStops(): number[] {
    const { history } = this;
    return this.session.stateAfter(0) === null
      ? []
      : standing(history).filter((index) => index === 0 || history[index].events.length > 0);
  }

  attach(presenter: Presenter): void {
    this.presenter = presenter;
  }

  locate(tile: string): DOMRect | undefined {
    return this.presenter?.locate(tile);
  }

  /** Shows the position after an entry, or with null ends the replay. */
  seek(index: number | null): void {
    if (this.busy) return;
    this.replayAt = index;
    this.showAfter(index ?? this.history.length - 1, true);
  }

  /** Shows an entry of the replay happening. */
  async replay(index: number): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.replayAt = index;
    await this.present(index);
    this.finishShowing();
  }

  protected abstract finishShowing(): void;

  /** Shows all that the session has played since the last showing. */
  protected async presentNews(): Promise<void> {
    const first = this.history.length;
    this.history = this.session.history;
    for (let entry = first; entry < this.history.length; entry++) await this.present(entry);
  }

  protected showLatest(): void {
    this.history = this.session.history;
    this.showAfter(this.history.length - 1, true);
  }

  private async present(entry: number): Promise<void> {
    for (const [index, event] of this.game.witnessed(this.history[entry].events, this.viewer).entries()) {
      this.told = { entry, events: index + 1 };
      if (!this.closed) await this.presenter?.present(event);
    }
    this.showAfter(entry, false);
  }

  private showAfter(entry: number, afresh: boolean): void {
    this.state = this.session.stateAfter(entry) as StateOf<Rules>;
    this.told = { entry: entry + 1, events: 0 };
    if (!this.closed) this.presenter?.catchUp(afresh);
  }
}
