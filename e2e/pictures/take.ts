import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../scripts/programs.js';
import { expect } from '../app';

/** Waits until nothing on the screen changes, since maps and covers sharpen after their first painting. */
export async function take(page: Page, name: string): Promise<void> {
  const path = join(ROOT, 'docs', 'pictures', `${name}.jpg`);
  let last: Buffer | undefined;
  const isStill = async () => {
    const earlier = last;
    last = await page.screenshot({ path, quality: 88, animations: 'disabled' });
    return earlier?.equals(last);
  };
  await expect.poll(isStill, { intervals: [1500], timeout: 60_000 }).toBe(true);
}
