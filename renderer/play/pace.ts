import { preferences, reducedMotion } from '../shell/preferences.svelte';

/** In milliseconds. A hidden window draws no frames. */
const LONGEST_DRAWING = 60;

const nextFrame = (): Promise<void> => new Promise((resolve) => requestAnimationFrame(() => resolve()));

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
    if (this.hurried) return Promise.resolve();
    // The first frame is painted, the second drawn, and by the third it is there.
    return Promise.race([nextFrame().then(nextFrame).then(nextFrame), this.wait(LONGEST_DRAWING)]);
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
