// The live gauge, as an author sees it.
import type { Locator } from '@playwright/test';
import { expect, type Launch } from '../app';
import { type Author, editEpisode } from './editor';
import { STILL } from './set-up';

export class Gauge {
  readonly region: Locator;
  readonly reading: Locator;
  readonly rate: Locator;
  readonly shift: Locator;
  readonly edit: Locator;

  private constructor(readonly author: Author) {
    this.region = author.page.getByRole('region', { name: 'Live win rate' });
    this.reading = this.region.getByTestId('gauge');
    this.rate = this.region.getByTestId('gauge-rate');
    this.shift = this.region.getByTestId('shift');
    this.edit = this.region.getByTestId('gauge-edit');
  }

  /** Opens an episode in the editor with the gauge as a first start has it. */
  static async open(launch: Launch, episode: { id: string }): Promise<Gauge> {
    const settings = { ...STILL['settings.json'], liveGauge: undefined };
    return new Gauge(await editEpisode(launch, episode, { files: { 'settings.json': settings } }));
  }

  /** Waits for the last of the games, on the edit that reads so. */
  async settled(edit?: string): Promise<void> {
    if (edit) await expect(this.edit).toHaveText(edit, { timeout: 60_000 });
    await expect(this.author.problems).toHaveAttribute('aria-busy', 'false');
    await expect(this.reading).toHaveAttribute('data-games', '2000', { timeout: 60_000 });
    await expect(this.region).toHaveAttribute('aria-busy', 'false');
  }
}
