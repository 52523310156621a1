// Working the window without a pointer.
import type { Locator, Page } from '@playwright/test';
import { expect } from '../app';
import { ringlessOn } from './focus-rings';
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

/** Something usable has the focus, and a ring. It may take a frame to get there. */
export function expectFocusInSight(page: Page): Promise<void> {
  return expect
    .configure({ soft: true })
    .poll(() => ringlessOn(page, 'focused'), { intervals: [20] })
    .toEqual([]);
}
