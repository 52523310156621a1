import { preferences, reducedMotion } from '../shell/preferences.svelte';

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
    return new Promise((resolve) => {
      const wake = (): void => {
        this.waiting.delete(wake);
        resolve();
      };
      this.waiting.add(wake);
      setTimeout(wake, milliseconds);
    });
  }

  skip(): void {
    this.skipped = true;
    for (const wake of this.waiting) wake();
  }

  resume(): void {
    this.skipped = false;
  }
}
