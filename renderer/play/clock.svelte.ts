import type { SaveFile } from '../../engine/generated/save';
import type { PlayController } from './controller.svelte';

type Host = Pick<
  PlayController,
  'module' | 'game' | 'state' | 'bots' | 'isAsking' | 'replayAt' | 'carryOn' | 'saver'
>;

const MINUTE = 60_000;
/** While somebody only thinks, the game is saved this often, so that even a crash gives little time back. */
const SAVE_EVERY = 5000;

/** The turn timer. It counts only the time in which the person whose turn it is could act. */
export class Clock {
  /** Milliseconds, by the turn's number. Undo gives no time back. */
  private spent: Record<string, number>;
  private unsaved = 0;

  constructor(
    private readonly host: Host,
    spent: SaveFile['timeSpent'] = {},
  ) {
    this.spent = $state.raw(spent);
  }

  /** What a save keeps of it. */
  get record(): Pick<SaveFile, 'timeSpent'> {
    return Object.keys(this.spent).length > 0 ? { timeSpent: this.spent } : {};
  }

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
    const used = Math.min(Math.round(milliseconds), this.left!);
    this.spent = { ...this.spent, [number]: (this.spent[number] ?? 0) + used };
    this.unsaved += used;
    if (this.unsaved >= SAVE_EVERY) this.save();
    if (this.left === 0) void this.host.carryOn();
  }

  /** Saves the game, if time has passed since the clock last did. */
  save(): void {
    if (this.unsaved > 0) void this.host.saver.autosave();
    this.unsaved = 0;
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
