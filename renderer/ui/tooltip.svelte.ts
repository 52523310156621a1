import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

export interface Tip {
  title?: string;
  lines: readonly string[];
  /** Set in italics under the rest. */
  aside?: string;
}

let shown: { tipOf: () => Tip | undefined; anchor: HTMLElement } | null = $state.raw(null);

export function shownTip(): typeof shown {
  return shown;
}

/**
 * Explains an element while the pointer or the keyboard's focus is on it. The focus may be on a `control` that it belongs
 * to. An open tip follows its content. A function is asked only while the tip is open, for what is slow to word.
 */
export function tooltip(
  content: Tip | (() => Tip | undefined) | string | undefined,
  control?: HTMLElement,
): Attachment<HTMLElement> {
  return (anchor) => {
    if (content === undefined) return;
    const tip = typeof content === 'string' ? { lines: [content] } : content;
    const own = { anchor, tipOf: typeof tip === 'function' ? tip : () => tip };
    const show = (): void => void (shown = own);
    const hide = (): void => void (shown === own && (shown = null));
    if (untrack(() => shown?.anchor) === anchor) show();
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
      // What a function reads may have gone with the element.
      own.tipOf = () => ({ lines: [] });
      // State may not change while an effect is being torn down.
      queueMicrotask(hide);
    };
  };
}

/** Gives the whole of a text whose last lines are cut off. */
export const wholeInTip: Attachment<HTMLElement> = (text) =>
  // Descenders alone reach a pixel or two further.
  tooltip(() => (text.scrollHeight > text.clientHeight + 4 ? { lines: [text.textContent] } : undefined))(
    text,
  );
