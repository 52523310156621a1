// A game under test. All that goes in and comes out is in words, with squares as `x,y`.
import { type Game, type GameEvent, readAction } from '../game';

class NotOffered extends Error {}

export abstract class WrittenScene<State, Action, Event extends GameEvent, View> {
  abstract readonly game: Game<State, Action, Event, View>;
  abstract readonly state: State;
  readonly events: Event[] = [];

  /** Turns each `x,y` into the name of its cell. */
  abstract named(text: string): string;
  /** The reverse of `named`. */
  abstract located(text: string): string;

  get actor(): string | null {
    return this.game.actor(this.state);
  }

  get options(): string[] {
    return this.game.options(this.state).map((option) => this.located(this.game.write(option)));
  }

  /** What an onlooker sees. */
  get view(): View {
    return this.game.view(this.state, null);
  }

  get log(): string[] {
    return this.events.flatMap((event) => this.game.describe(event) ?? []).map((line) => this.located(line));
  }

  all<Type extends Event['type']>(type: Type): Extract<Event, { type: Type }>[] {
    return this.events.filter((event): event is Extract<Event, { type: Type }> => event.type === type);
  }

  checked(): this {
    const faults = this.game.faults(this.state);
    if (faults.length > 0) throw new Error(`The position is impossible: ${this.located(faults.join(' '))}`);
    return this;
  }

  /** Plays written actions, with semicolons between them. Throws if one is not offered, or leaves a fault. */
  play(actions: string): this {
    for (const written of actions.split(';')) {
      const action = readAction(this.game, this.state, this.named(written));
      if (!action) throw new NotOffered(`“${written.trim()}” is not among: ${this.options.join('; ')}`);
      this.game.apply(this.state, action, this.events);
      this.checked();
    }
    return this;
  }

  /** Throws if the referee refuses. */
  referee(change: string): this {
    const refusal = this.game.referee(this.state, this.named(change), this.events);
    if (refusal !== null) throw new Error(this.located(refusal));
    return this.checked();
  }
}

/** Whether every action that `attempt` plays is offered in its turn. */
export function isAllowed(attempt: () => void): boolean {
  try {
    attempt();
    return true;
  } catch (thrown) {
    if (thrown instanceof NotOffered) return false;
    throw thrown;
  }
}
