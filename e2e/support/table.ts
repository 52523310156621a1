// The table, as a player sees it.
import type { Locator, Page } from '@playwright/test';
import { type App, expect } from '../app';
import { autosavesIn, latestAutosave, type SavedGame } from './autosave';
import { Chart } from './chart';

/** Waits until the table wants something of a player: a decision, or a card to be read. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    document.querySelector(
      '[data-testid=table][aria-busy=false][data-settled=true], button[aria-label=Continue]',
    ),
  );
}

export class Table {
  readonly page: Page;
  readonly chart: Chart;
  readonly who: Locator;
  readonly prompt: Locator;
  readonly progress: Locator;
  readonly log: Locator;
  /** The drawn card, the test or the shop that lies over the board. */
  readonly stage: Locator;
  readonly tileNote: Locator;
  readonly notices: Locator;
  readonly dice: Locator;

  /** The table of the game that has just been begun or continued. */
  static async of(app: App): Promise<Table> {
    await app.page.getByTestId('table').waitFor();
    await expect.poll(() => autosavesIn(app.home)).not.toEqual([]);
    return new Table(app, latestAutosave(app.home));
  }

  constructor(
    readonly app: App,
    { game }: SavedGame,
  ) {
    const { page } = app;
    this.page = page;
    this.chart = new Chart(app, game.table.board.grid);
    this.who = page.getByTestId('who');
    this.prompt = page.getByTestId('prompt');
    this.progress = page.getByTestId('progress');
    this.log = page.getByRole('log');
    this.stage = page.getByTestId('stage');
    this.tileNote = page.getByTestId('tile-note');
    this.notices = page.locator('.notices');
    this.dice = page.getByRole('group', { name: 'Movement dice' }).getByRole('img');
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** A champion's or an opponent's panel. */
  unit(name: string): Locator {
    return this.page.getByRole('listitem', { name, exact: true });
  }

  placeOf(name: string): Locator {
    return this.unit(name).getByTestId('place');
  }

  /** A figure on a unit's panel, such as "gold 2" or "health 4 of 5". */
  figure(name: string, figure: string): Locator {
    return this.unit(name).getByRole('img', { name: figure, exact: true });
  }

  saved(): SavedGame {
    return latestAutosave(this.app.home);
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

  async clickTile(tile: string): Promise<void> {
    await this.chart.click(tile);
    await this.settled();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settled();
    }
  }

  /** Enters the results of one's own dice. */
  async enterDice(...values: number[]): Promise<void> {
    await this.click(...values.map((value) => `Rolled ${value}`));
  }
}
