import type { Page } from '@playwright/test';

/** Describes the controls that would show no ring with the focus: of all that Tab reaches, or only the one that has it. */
export function ringlessOn(page: Page, which: 'all' | 'focused'): Promise<string[]> {
  return page.evaluate((isAll) => {
    /** A ring is lost outside a box that clips it on all sides. */
    function hasRing(element: Element, pseudo?: string): boolean {
      const { outlineStyle, outlineWidth, outlineOffset, opacity } = getComputedStyle(element, pseudo);
      const box = element.getBoundingClientRect();
      if (outlineStyle === 'none' || !parseFloat(outlineWidth) || opacity === '0' || box.width < 4)
        return false;
      let clip = element.parentElement;
      while (clip && getComputedStyle(clip).overflow === 'visible') clip = clip.parentElement;
      if (!clip || element.matches(':modal, :popover-open')) return true;
      const reach = 2 * parseFloat(outlineOffset) + 2;
      return box.width + reach <= clip.clientWidth || box.height + reach <= clip.clientHeight;
    }

    /** It may be on what stands for the control: the label round it, or the chosen entry in it. */
    function showsFocus(control: Element): boolean {
      const entry = document.getElementById(control.getAttribute('aria-activedescendant') ?? '');
      const bearers = [control, entry, control.parentElement, control.closest('label, li')];
      return bearers.some((each) => each && (hasRing(each) || hasRing(each, '::after')));
    }

    const describe = (control: Element): string => `No ring on ${control.outerHTML.slice(0, 200)}`;
    const held = document.activeElement as HTMLElement;
    if (!isAll) {
      if (held === document.body) return ['Nothing has the focus.'];
      const { left, top, right, bottom } = held.getBoundingClientRect();
      const isInWindow = right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
      const isUsable = held.checkVisibility() && !held.matches(':disabled, [inert] *');
      // A page of story that fills the window needs no ring.
      return isUsable && isInWindow && (showsFocus(held) || held.matches('.story')) ? [] : [describe(held)];
    }

    const faults: string[] = [];
    for (const control of document.querySelectorAll<HTMLElement>(
      'button, input, select, textarea, summary, [tabindex]',
    )) {
      if (control.tabIndex < 0 || control === held) continue;
      control.focus({ focusVisible: true, preventScroll: true } as FocusOptions);
      if (control === document.activeElement && !showsFocus(control)) faults.push(describe(control));
    }
    (document.activeElement as HTMLElement).blur();
    held.focus({ preventScroll: true });
    return faults;
  }, which === 'all');
}
