import type { PlayController } from './controller.svelte';

type Host = Pick<PlayController, 'module' | 'game' | 'state' | 'bots' | 'isAsking' | 'replayAt' | 'carryOn'>;

const MINUTE = 60_000;

/** The turn timer. It counts only the time in which the person whose turn it is could act. */
export class Clock {
  /** Milliseconds, by the turn's number. Undo gives no time back. */
  private spent: Record<number, number> = $state({});

  constructor(private readonly host: Host) {}

  /** The milliseconds left of the turn on show. Null without a timer, and unless the turn is a person's. */
  get left(): number | null {
    return this.host.replayAt === null ? this.leftIn(this.host.state) : null;
  }

  get isRunning(): boolean {
    const { module, game, state, isAsking } = this.host;
    return isAsking && Boolean(this.left) && game.actor(state) === module.timing?.turn(game, state)?.seat;
  }

  pass(milliseconds: number): void {
    if (!this.isRunning) return;
    const { module, game, state } = this.host;
    const { number } = module.timing!.turn(game, state)!;
    this.spent[number] = (this.spent[number] ?? 0) + milliseconds;
    if (this.left === 0) void this.host.carryOn();
  }

  /** What is done for the person in turn because their time is up, or null. */
  windUp(state: unknown): unknown {
    const { module, game } = this.host;
    return this.leftIn(state) === 0 ? module.timing!.windUp(game, state) : null;
  }

  private leftIn(state: unknown): number | null {
    const { module, game, bots } = this.host;
    const minutes = module.timing?.minutes(game);
    const turn = minutes && game.actor(state) !== null ? module.timing!.turn(game, state) : null;
    if (!minutes || !turn || bots.levelOf(turn.seat)) return null;
    return Math.max(0, minutes * MINUTE - (this.spent[turn.number] ?? 0));
  }
}
