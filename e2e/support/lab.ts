// The lab, as an author sees it.
import type { Locator } from '@playwright/test';
import { expect } from '../app';
import type { Author } from './editor';

export class Lab {
  readonly answer: Locator;
  readonly progress: Locator;
  readonly winRate: Locator;

  private constructor(private readonly author: Author) {
    this.answer = author.page.getByTestId('lab-answer');
    this.progress = author.page.getByTestId('lab-progress');
    this.winRate = author.page.getByTestId('win-rate');
  }

  static async open(author: Author): Promise<Lab> {
    await author.open('Lab');
    return new Lab(author);
  }

  tab(name: string): Locator {
    return this.author.page.getByRole('tab', { name, exact: true });
  }

  async choose(name: string): Promise<void> {
    await this.author.page.getByRole('radio', { name, exact: true }).check();
  }

  async set(setting: 'Games' | 'Seed', value: number): Promise<void> {
    await this.author.field(setting).fill(String(value));
    await this.author.field(setting).press('Enter');
  }

  async finished(): Promise<void> {
    await expect(this.progress).toContainText('played', { timeout: 60_000 });
  }

  /** While the bots play, or once they are stopped. */
  async gamesSoFar(): Promise<number> {
    const [, games = '0'] = /([\d,]+) of/.exec(await this.progress.innerText()) ?? [];
    return Number(games.replaceAll(',', ''));
  }

  /** The names at the start of a table's rows. */
  rowsOf(table: string): Locator {
    return this.answer.getByRole('table', { name: table, exact: true }).getByRole('rowheader');
  }
}
