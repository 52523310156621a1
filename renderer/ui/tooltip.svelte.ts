import type { Attachment } from 'svelte/attachments';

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

/** Explains an element while the pointer or the keyboard's focus is on it. */
export function tooltip(content: Tip | string | undefined): Attachment<HTMLElement> {
  return (anchor) => {
    if (content === undefined) return;
    const tip = typeof content === 'string' ? { lines: [content] } : content;
    const show = (): void => void (shown = { tip, anchor });
    const hide = (): void => void (shown?.anchor === anchor && (shown = null));
    const listening = new AbortController();
    const { signal } = listening;
    anchor.addEventListener('pointerenter', show, { signal });
    anchor.addEventListener('focus', () => anchor.matches(':focus-visible') && show(), { signal });
    for (const leaving of ['pointerleave', 'blur', 'pointerdown'])
      anchor.addEventListener(leaving, hide, { signal });
    return () => {
      listening.abort();
      // State may not change while an effect is being torn down.
      queueMicrotask(hide);
    };
  };
}
