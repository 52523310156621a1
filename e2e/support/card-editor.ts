// The forms of the cards: their menus and their pictures.
import type { Locator, Page } from '@playwright/test';

export const previewOn = (page: Page) => page.getByRole('region', { name: 'Preview' });
export const group = (within: Page | Locator, name: string) =>
  within.getByRole('group', { name, exact: true });

/** Of nested lists, the outermost has the last button. */
export async function pick(within: Page | Locator, menu: string, item: string): Promise<void> {
  await within.getByRole('button', { name: menu, exact: true }).last().click();
  await within.getByRole('menuitem', { name: item, exact: true }).click();
}

/** Red on the left, and blue on the right. */
export async function photo(page: Page, width: number, height: number): Promise<Buffer> {
  const address = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement('canvas'), size);
      const context = canvas.getContext('2d')!;
      ['red', 'blue'].forEach((colour, half) => {
        context.fillStyle = colour;
        context.fillRect((half * size.width) / 2, 0, size.width / 2, size.height);
      });
      return canvas.toDataURL('image/png');
    },
    { width, height },
  );
  return Buffer.from(address.split(',')[1], 'base64');
}

export function middleColour(picture: Locator): Promise<string> {
  return picture.evaluate(async (image: HTMLImageElement) => {
    await image.decode().catch(() => undefined);
    const context = new OffscreenCanvas(9, 9).getContext('2d')!;
    context.drawImage(image, 0, 0, 9, 9);
    return context.getImageData(4, 4, 1, 1).data.join();
  });
}
