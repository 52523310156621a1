// A table with a board of squares, as a player sees it. Squares go by name, as in "c12".
import type { Locator, Page } from '@playwright/test';
import type { Grid } from '../../engine/core/grid';
import { type App, expect } from '../app';
import { autosavesIn } from './autosave';
import { Chart } from './chart';
import { settled } from './table';

/** Waits for the table of the game that has just been begun or continued, and for its autosave. */
export async function seated(app: App): Promise<void> {
  await app.page.getByTestId('table').waitFor();
  await expect.poll(() => autosavesIn(app.home)).not.toEqual([]);
}

export class SquareTable {
  readonly page: Page;
  readonly who: Locator;
  readonly prompt: Locator;
  readonly note: Locator;
  readonly log: Locator;
  readonly chart: Chart;

  constructor(
    readonly app: App,
    grid: Grid,
  ) {
    const { page } = app;
    this.page = page;
    this.who = page.getByTestId('who');
    this.prompt = page.getByTestId('prompt');
    this.note = page.getByTestId('tile-note');
    this.log = page.getByRole('log');
    this.chart = new Chart(app, grid);
  }

  /** The name by which `chart` knows a square. */
  shown(square: string): string {
    return square;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  settled(): Promise<void> {
    return settled(this.page);
  }

  async click(...buttons: (string | RegExp)[]): Promise<void> {
    for (const name of buttons) {
      await this.button(name).first().click();
      await this.settled();
    }
  }

  pointAt(square: string): Promise<void> {
    return this.chart.pointAt(this.shown(square));
  }

  async clickSquare(...squares: string[]): Promise<void> {
    for (const square of squares) {
      await this.chart.click(this.shown(square));
      await this.settled();
    }
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settled();
    }
  }
}
