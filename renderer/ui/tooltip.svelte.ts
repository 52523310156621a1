import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

export interface Tip {
  title?: string;
  lines: readonly string[];
  /** Set in italics under the rest. */
  aside?: string;
}

let shown: { tip: Tip; anchor: HTMLElement } | null = $state.raw(null);

export function shownTip(): typeof shown {
  return shown;
}

/**
 * Explains an element while the pointer or the keyboard's focus is on it. The focus may be on a `control` that it belongs
 * to. A function is asked only when the tip is shown, which spares a table from wording all of its tips at every move.
 */
export function tooltip(
  content: Tip | (() => Tip) | string | undefined,
  control?: HTMLElement,
): Attachment<HTMLElement> {
  return (anchor) => {
    if (content === undefined) return;
    const tipOf = (): Tip =>
      typeof content === 'function'
        ? content()
        : typeof content === 'string'
          ? { lines: [content] }
          : content;
    const show = (): void => void (shown = { tip: tipOf(), anchor });
    const hide = (): void => void (shown?.anchor === anchor && (shown = null));
    const focused = control ?? anchor;
    // Removing a focused element blurs it in the middle of an update, which only Svelte's own listeners allow for.
    const listeners = [
      on(anchor, 'pointerenter', show),
      on(focused, 'focus', () => focused.matches(':focus-visible') && show()),
      on(focused, 'blur', hide),
      on(focused, 'keydown', ({ key }) => key === 'Escape' && hide()),
      ...['pointerleave', 'pointerdown'].map((leaving) => on(anchor, leaving, hide)),
    ];
    return () => {
      for (const stop of listeners) stop();
      // State may not change while an effect is being torn down.
      queueMicrotask(hide);
    };
  };
}
