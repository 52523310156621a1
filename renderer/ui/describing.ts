import type { Attachment } from 'svelte/attachments';

let described = 0;

/**
 * Marks a part of a control, such as a line under its title, as its description and not its name. A screen reader then
 * says the title first and the rest after it, and voice control needs only the title. Outside a control it does nothing.
 */
export const describing: Attachment = (part) => {
  const control = part.closest('button, [role=option]');
  if (!control) return;
  const tell = (change: (ids: string[]) => string[]): void =>
    control.setAttribute(
      'aria-describedby',
      change(control.getAttribute('aria-describedby')?.match(/\S+/g) ?? []).join(' '),
    );
  part.id ||= `description-${described++}`;
  part.ariaHidden = 'true';
  tell((ids) => [...ids, part.id]);
  return () => tell((ids) => ids.filter((id) => id !== part.id));
};
