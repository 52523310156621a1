import type { Hint } from '../../../engine/bots/hint';
import { CHANCE, readAction } from '../../../engine/core/game';
import { notify } from '../../shell/messages/notices.svelte';
import { type Adviser, failureOf } from './adviser';
import type { PlayController } from '../controller.svelte';

type Host = Pick<PlayController, 'game' | 'state' | 'isAsking' | 'choose' | 'secrecy'>;

/** The hint for the decision at hand. The controller dismisses it whenever the game moves on. */
export class Hints {
  shown: Hint | null = $state.raw(null);
  awaited = $state(false);

  constructor(
    private readonly host: Host,
    private readonly adviser: Adviser,
  ) {}

  /** Why there is no hint to be had, or null. */
  get refusal(): string | null {
    const { game, state, isAsking } = this.host;
    if (!isAsking) return 'You can ask for a hint when it is your turn to choose.';
    if (game.actor(state) === CHANCE) return 'This is up to luck, so there is nothing to advise.';
    return game.options(state).length > 1 ? null : 'There is only one thing to do here.';
  }

  advises(action: unknown): boolean {
    return this.shown !== null && this.host.game.write(action) === this.shown.action;
  }

  async ask(): Promise<void> {
    const { refusal } = this;
    if (refusal) return notify(refusal);
    if (this.awaited || this.shown) return;
    // Advice rests on what the seat knows, and so gives some of that away.
    const { secrecy } = this.host;
    if (secrecy.canPeek) return secrecy.peek(() => void this.ask());
    this.awaited = true;
    try {
      this.shown = await this.adviser.hint();
    } catch (thrown) {
      const failure = failureOf(thrown);
      if (failure === null) return;
      notify(`No hint could be found. ${failure} Your game is as it was.`, 'error', 'hint');
    }
    this.awaited = false;
  }

  async follow(): Promise<void> {
    const { game, state } = this.host;
    if (this.shown) await this.host.choose(readAction(game, state, this.shown.action));
  }

  dismiss(): void {
    if (this.awaited) this.adviser.withdraw();
    this.shown = null;
    this.awaited = false;
  }
}
