// A table with a board of squares, as a player sees it. Squares go by name, as in "c12".
import type { Locator, Page } from '@playwright/test';
import { cellNamed, columnOf, type Grid, rowOf } from '../../engine/core/grid';
import { type App, expect } from '../app';
import { autosavesIn } from './autosave';
import { Chart } from './chart';
import { expectFocusInSight, pressByKeys } from './keys';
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
  /** Buttons and squares are reached without the pointer, and the focus is checked after each. */
  byKeys = false;

  constructor(
    readonly app: App,
    private readonly grid: Grid,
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
    for (const name of buttons) await this.use(this.button(name).first());
  }

  async use(button: Locator): Promise<void> {
    await (this.byKeys ? pressByKeys(this.page, button) : button.click());
    await this.rested();
  }

  pointAt(square: string): Promise<void> {
    return this.chart.pointAt(this.shown(square));
  }

  async clickSquare(...squares: string[]): Promise<void> {
    for (const square of squares) {
      await (this.byKeys ? this.enterSquare(square) : this.chart.click(this.shown(square)));
      await this.rested();
    }
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.rested();
    }
  }

  private async rested(): Promise<void> {
    await this.settled();
    if (this.byKeys) await expectFocusInSight(this.page);
  }

  /** Learns from the board in words where the cursor is, and goes from there with the arrows. */
  private async enterSquare(square: string): Promise<void> {
    const { grid, page } = this;
    await page.keyboard.press('F3');
    const field = page.getByRole('textbox', { name: 'Square' });
    const start = (await field.inputValue()) || square;
    await page.keyboard.type(start);
    await page.keyboard.press('Enter');
    const [from, to] = [start, square].map((name) => cellNamed(grid, this.shown(name)));
    const [across, down] = [columnOf(grid, to) - columnOf(grid, from), rowOf(grid, to) - rowOf(grid, from)];
    const arrows = [
      ...Array<string>(Math.abs(across)).fill(across > 0 ? 'Right' : 'Left'),
      ...Array<string>(Math.abs(down)).fill(down > 0 ? 'Down' : 'Up'),
    ];
    for (const arrow of arrows) await page.keyboard.press(`Shift+Arrow${arrow}`);
    if (arrows.length > 0) await expect(page.getByTestId('spoken-answer')).toContainText(`${square}: `);
    await page.keyboard.press('Enter');
  }
}
