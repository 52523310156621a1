import { preferences, reducedMotion } from '../shell/preferences.svelte';

/** In milliseconds. A hidden window draws no frames. */
const LONGEST_DRAWING = 60;

/** The pauses that let people follow what happens. A player can skip them until the next decision. */
export class Pace {
  /** The player has asked to skip ahead. */
  skipped = false;
  private wake: (() => void) | undefined;

  /** Whether motions are left out. Cards and dice may still stay in sight long enough to be read. */
  get hurried(): boolean {
    return this.skipped || reducedMotion();
  }

  pause(milliseconds: number): Promise<void> {
    if (this.skipped || preferences().pace === 'quick') return Promise.resolve();
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, milliseconds);
    });
  }

  /** Settles when what has just changed is on the screen, so that what follows a click does not hold up its result. */
  drawn(): Promise<void> {
    if (this.hurried) return Promise.resolve();
    return new Promise((resolve) => {
      requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(() => resolve())));
      setTimeout(resolve, LONGEST_DRAWING);
    });
  }

  skip(): void {
    this.skipped = true;
    this.wake?.();
  }

  resume(): void {
    this.skipped = false;
  }
}
