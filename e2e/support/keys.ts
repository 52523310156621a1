// Working the window without a pointer.
import type { Locator, Page } from '@playwright/test';
import { expect } from '../app';
import { tabTo } from './hands';

/** By the key that the button shows, or else by Tab and Enter. */
export async function pressByKeys(page: Page, button: Locator): Promise<void> {
  const [key, hasFocus] = await button.evaluate(
    (element) => [element.ariaKeyShortcuts, element === document.activeElement] as const,
  );
  if (key && key !== 'Enter') return page.keyboard.press(key);
  if (!hasFocus) await tabTo(page, button);
  await page.keyboard.press('Enter');
}

/** Something usable has the focus, and a ring. A page of story that fills the window needs none. */
export async function expectFocusInSight(page: Page): Promise<void> {
  const fault = await page.evaluate(() => {
    const held = document.activeElement!;
    if (held === document.body) return 'Nothing has the focus.';
    const isUsable = held.checkVisibility() && !held.matches(':disabled, [inert] *');
    const isRinged = getComputedStyle(held).outlineStyle !== 'none' || held.matches('.story');
    return isUsable && isRinged ? null : `The focus cannot be seen on ${held.outerHTML.slice(0, 200)}`;
  });
  expect(fault).toBeNull();
}
