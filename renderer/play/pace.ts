import { preferences, reducedMotion } from '../shell/preferences.svelte';

/** In milliseconds, from a change to its frame on the screen. No event tells of that. */
const DRAWING = 50;

/** The pauses that let people follow what happens. A player can skip them until the next decision. */
export class Pace {
  /** The player has asked to skip ahead. */
  skipped = false;
  private readonly waiting = new Set<() => void>();

  /** Whether motions are left out. Cards and dice may still stay in sight long enough to be read. */
  get hurried(): boolean {
    return this.skipped || reducedMotion();
  }

  pause(milliseconds: number): Promise<void> {
    if (this.skipped || preferences().pace === 'quick') return Promise.resolve();
    return this.wait(milliseconds);
  }

  /** Settles when what has just changed is on the screen, so that what follows a click does not hold up its result. */
  drawn(): Promise<void> {
    return this.hurried ? Promise.resolve() : this.wait(DRAWING);
  }

  skip(): void {
    this.skipped = true;
    for (const wake of this.waiting) wake();
  }

  resume(): void {
    this.skipped = false;
  }

  private wait(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        this.waiting.delete(wake);
        resolve();
      };
      this.waiting.add(wake);
      setTimeout(wake, milliseconds);
    });
  }
}
