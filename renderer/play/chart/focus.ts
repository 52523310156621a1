import { isDialogOpen } from '../../shell/commands/shortcuts';

const isOutOfUse = (element: Element): boolean => element.matches(':disabled, [inert], [inert] *');

/** Gives an element the focus whenever what had it has gone or fallen out of use, as a button does once it is pressed. */
export function catchFocus(home: HTMLElement): () => void {
  let last = document.activeElement;

  function isLost(): boolean {
    const held = document.activeElement;
    if (held && held !== document.body) return isOutOfUse(held);
    // Tab also passes through nowhere, on its way from the last control round to the first.
    return !last || last === document.body || isOutOfUse(last) || !last.checkVisibility();
  }

  function check(): void {
    if (isLost() && !isOutOfUse(home) && !isDialogOpen()) home.focus({ preventScroll: true });
  }

  const remember = ({ target }: Event): void => void (last = target as Element);
  // No event reports that a focused element was removed or disabled.
  const observer = new MutationObserver(check);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled', 'inert'] });
  document.addEventListener('focusin', remember);
  check();
  return () => {
    observer.disconnect();
    document.removeEventListener('focusin', remember);
  };
}
