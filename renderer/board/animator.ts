interface Playing {
  start: number;
  duration: number;
  step: (progress: number) => void;
  settle: () => void;
}

export interface Motion {
  /** Settles when the motion has ended, in whichever way. */
  over: Promise<void>;
  /** Stops it where it is. */
  cancel(): void;
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

export function easeInOut(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}

/** Goes a little past 1, and comes back. */
export function overshoot(progress: number): number {
  return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2;
}

/** Runs all of the board's motions from one frame loop, which stops when the last one does. */
export class Animator {
  /** For reduced motion: everything ends as it begins. */
  instant = false;
  private readonly playing = new Set<Playing>();
  private looping = false;

  constructor(private readonly onplay: () => void) {}

  /** Calls `step` with progress from 0 to 1. Unless it is cancelled, the last call has exactly 1. */
  play(duration: number, step: (progress: number) => void): Motion {
    let settle = (): void => {};
    const over = new Promise<void>((resolve) => (settle = resolve));
    const motion = { start: performance.now(), duration, step, settle };
    this.playing.add(motion);
    this.onplay();
    this.advance(motion, this.instant ? 1 : 0);
    this.loop();
    return { over, cancel: () => this.end(motion) };
  }

  skip(): void {
    for (const motion of this.playing) this.advance(motion, 1);
  }

  private advance(motion: Playing, progress: number): void {
    motion.step(progress);
    if (progress === 1) this.end(motion);
  }

  private end(motion: Playing): void {
    this.playing.delete(motion);
    motion.settle();
  }

  private loop(): void {
    if (this.looping || this.playing.size === 0) return;
    this.looping = true;
    requestAnimationFrame(() => {
      this.looping = false;
      const now = performance.now();
      for (const motion of this.playing)
        this.advance(motion, Math.min(1, (now - motion.start) / motion.duration));
      this.loop();
    });
  }
}
