// A walk through the app that stops at every screen. What is looked for at a stop is up to the test.
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { type App, expect, type LaunchOptions, test } from '../../app';
import { Author } from '../editor';

/** Gives the faults of the screen on show. */
export type Inspection = (page: Page) => Promise<string[]>;

export type Leg = (
  start: (files?: LaunchOptions['files']) => Promise<Tour>,
  scratch: string,
) => Promise<void>;

/** A folder for a screenshot of each stop. */
const PICTURES = process.env.TOUR_PICTURES;

export class Tour extends Author {
  private stops = 0;

  constructor(
    app: App,
    private readonly inspect: Inspection,
  ) {
    super(app);
  }

  async stop(name: string): Promise<void> {
    const { page } = this;
    await page.mouse.move(0, 0);
    await expect(page.locator('[data-painting=true]:visible, [data-busy=true]:visible')).toHaveCount(0, {
      timeout: 30_000,
    });
    await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
    if (PICTURES) {
      const file = `${String(++this.stops).padStart(2, '0')} ${name.replace(/\W+/g, ' ')}.jpg`;
      const fullPage = (await page.locator('dialog:modal, [role=menu]:popover-open').count()) === 0;
      await page.screenshot({ path: join(PICTURES, test.info().title, file), fullPage, quality: 60 });
    }
    expect.soft(await this.inspect(page), name).toEqual([]);
  }

  /** Opens a dialog or a menu with a button or with `open`, stops there, and closes it. */
  async peek(name: string | RegExp, open = () => this.button(name).first().click()): Promise<void> {
    const opened = this.page.locator('dialog:modal, [role=menu]:popover-open');
    await open();
    await opened.waitFor();
    await this.stop(String(name));
    await this.page.keyboard.press('Escape');
    await expect(this.page.locator('dialog, [role=menu]:popover-open')).toHaveCount(0);
  }

  peekByKey(name: string, key: string): Promise<void> {
    return this.peek(name, () => this.page.keyboard.press(key));
  }

  /** Chooses each of some tabs or radio buttons in turn, whatever they are by now. */
  async each(choices: Locator, visit = (name: string) => this.stop(name)): Promise<void> {
    await choices.first().waitFor();
    for (const choice of await choices.all()) {
      const name = await choice.evaluate(
        (element) => element.ariaLabel ?? (element.closest('label') ?? element).textContent.trim(),
      );
      await choice.click();
      await visit(name.slice(0, 30));
    }
  }

  radios(group: string): Locator {
    return this.page.getByRole('radiogroup', { name: group, exact: true }).getByRole('radio');
  }

  choose(name: string | RegExp): Promise<void> {
    return this.page.getByRole('radio', { name, exact: true }).first().check();
  }
}
