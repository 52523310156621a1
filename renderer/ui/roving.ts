import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

const PAGE = 6;

/** Lets the arrow, page, Home and End keys move the focus among a list's items, so that only one needs to be a tab stop. */
export function roving(selector: string): Attachment<HTMLElement> {
  return (list) =>
    on(list, 'keydown', (press) => {
      const items = [...list.querySelectorAll<HTMLElement>(selector)];
      const from = items.indexOf(press.target as HTMLElement);
      const steps: Record<string, number> = {
        ArrowUp: -1,
        ArrowDown: 1,
        PageUp: -PAGE,
        PageDown: PAGE,
        Home: -Infinity,
        End: Infinity,
      };
      if (from < 0 || !(press.key in steps)) return;
      press.preventDefault();
      items[Math.max(0, Math.min(items.length - 1, from + steps[press.key]))].focus();
    });
}
