import type { Page } from '@playwright/test';
import { settled } from './table';

/** Does what a learner who cannot read would do: clicks where the arrow points. */
export async function followArrow(page: Page): Promise<void> {
  // The ring is placed once a frame.
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  const { x, y, width, height } = (await page.getByTestId('pointer-click').boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2);
  await settled(page);
}
