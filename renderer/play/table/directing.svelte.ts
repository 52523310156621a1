import type { Game, GameEvent } from '../../../engine/core/game';
import type { BoardControls } from '../../board/scene';
import type { PlayController } from '../controller.svelte';
import { playSound, type Sound } from '../sound';

/** What a director needs to stage any game's events: the board, the narration, and pauses with a sound. */
export abstract class Directing<Rules extends Game> {
  board: BoardControls | undefined = $state.raw();
  /** The log's sentence for the last event that had one. */
  narration: string | null = $state(null);

  constructor(readonly controller: PlayController<Rules>) {}

  useBoard(board: BoardControls): void {
    this.board = board;
  }

  /** What the prompt says while no person is asked, and else null. */
  get interlude(): string | null {
    const { controller, narration } = this;
    if (controller.thinker) return narration ?? 'Deciding…';
    if (controller.bots.paused && !controller.busy) return 'The game is paused.';
    if (controller.tutor?.isWaiting) return controller.tutor.prompt;
    return controller.isAsking ? null : (narration ?? '…');
  }

  /** The board, unless motions are left out. */
  protected get stageBoard(): BoardControls | undefined {
    return this.controller.pace.hurried ? undefined : this.board;
  }

  protected narrate(event: GameEvent): void {
    const { game } = this.controller;
    // A secret must not linger in the prompt once the screen has changed hands.
    const [told] = game.witnessed([event], null);
    this.narration = game.describe(told) ?? this.narration;
  }

  protected beat(sound: Sound | null, milliseconds: number): Promise<void> {
    if (sound && !this.controller.pace.skipped) playSound(sound);
    return milliseconds > 0 ? this.controller.pace.pause(milliseconds) : Promise.resolve();
  }
}
