import { untrack } from 'svelte';

/** In milliseconds. A window that is out of sight draws no frames. */
const LONGEST = 100;
const INPUTS = ['keydown', 'pointerdown'];

/**
 * After a decision, the board has one frame to itself while the panels keep still. Without a graphics card, drawing
 * them in the same frame nearly doubles the wait.
 */
export class HeadStart {
  isOn = $state(false);
  /** Set from the moment that the board has something to draw. */
  ending: Promise<void> | undefined;
  private readonly views = new WeakMap<object, object>();

  /**
   * A view of an object for the panels. It is the object in all but one way: during a head start, each property reads
   * as it last did, so that nothing drawn from it changes. A property that has such a view gives that.
   */
  trailing<Subject extends object>(subject: Subject): Subject {
    const lastRead = new Map<PropertyKey, unknown>();
    const view =
      this.views.get(subject) ??
      new Proxy(subject, {
        get: (_, key) => {
          // Only what is kept waiting depends on the flag, or every panel would be worked out twice for each decision.
          const waits = untrack(() => this.isOn) && lastRead.has(key) && this.isOn;
          if (!waits) lastRead.set(key, Reflect.get(subject, key));
          const value = lastRead.get(key);
          return typeof value === 'function'
            ? value.bind(subject)
            : (this.views.get(value as object) ?? value);
        },
        set: (_, key, value) => Reflect.set(subject, key, value),
      });
    this.views.set(subject, view);
    return view as Subject;
  }

  begin(): void {
    this.isOn = true;
    // A key or a press is meant for the choices that are open now.
    for (const input of INPUTS) addEventListener(input, this.stop, { capture: true });
  }

  /** Lets the panels follow in the frame after the next, and settles then. */
  async end(): Promise<void> {
    if (!this.isOn) return;
    await (this.ending ??= new Promise((resolve) => {
      requestAnimationFrame(() => requestAnimationFrame(() => resolve()));
      setTimeout(resolve, LONGEST);
    }));
    this.stop();
  }

  private readonly stop = (): void => {
    this.isOn = false;
    this.ending = undefined;
    for (const input of INPUTS) removeEventListener(input, this.stop, { capture: true });
  };
}
