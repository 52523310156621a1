import { CHANCE } from '../../../engine/core/game';
import type { Session } from '../../../engine/core/session';
import { notify } from '../../shell/messages/notices.svelte';
import { type Adviser, failureOf } from './adviser';
import type { BotSeats } from './bot-seats.svelte';

const LEVEL = 'quick';

/** A bot that makes a stretch of people's decisions for them, such as a set-up. Nothing of it is staged. */
export class StandIn {
  /** By seat: for how long it is wanted. */
  private readonly errands = new Map<string, (state: unknown) => boolean>();

  constructor(
    private readonly session: Session,
    private readonly bots: BotSeats,
    private readonly adviser: Adviser,
  ) {}

  engage(seats: readonly string[], whileTrue: (state: unknown) => boolean): void {
    for (const seat of seats) this.errands.set(seat, whileTrue);
  }

  /** Whether it has the decision at hand. While it is wanted it also hurries chance and the bots along. */
  takesOver(): boolean {
    const { game, state } = this.session;
    const actor = game.actor(state);
    for (const [seat, whileTrue] of this.errands) if (!whileTrue(state)) this.errands.delete(seat);
    if (actor === null || this.errands.size === 0) return false;
    return this.errands.has(actor) || !this.bots.people.includes(actor);
  }

  /** Plays until its work is done, or until a person who decides for themselves is in turn. */
  async play(): Promise<void> {
    try {
      while (this.takesOver()) await this.decide();
    } catch (thrown) {
      this.errands.clear();
      const failure = failureOf(thrown);
      if (failure !== null)
        notify(`The rest could not be filled in. ${failure} Nothing is lost: go on by hand.`, 'error', 'bot');
    }
  }

  private async decide(): Promise<void> {
    const { session } = this;
    const actor = session.game.actor(session.state);
    const options = session.game.options(session.state);
    const level = this.bots.levelOf(actor) ?? LEVEL;
    if (actor === CHANCE) session.roll();
    else if (options.length === 1) session.play(options[0], true);
    else session.playFor(level, await this.adviser.decide(level));
  }
}
