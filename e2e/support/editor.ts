// The editor, as an author sees it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import type { ExpeditionEpisode } from '../../engine/generated/expedition';
import { type App, expect, type Launch, type LaunchOptions } from '../app';
import { launchWith } from './set-up';

export class Author {
  readonly page: Page;
  readonly status: Locator;
  readonly problems: Locator;
  readonly notices: Locator;

  constructor(readonly app: App) {
    this.page = app.page;
    this.status = app.page.getByTestId('save-status');
    this.problems = app.page.getByRole('region', { name: 'Problems' });
    this.notices = app.page.locator('.notices');
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true }).and(this.page.locator('input, select, textarea'));
  }

  async click(...buttons: (string | RegExp)[]): Promise<void> {
    for (const name of buttons) await this.button(name).last().click();
  }

  /** Opens a section, and in it the thing of this name. */
  async open(section: string, thing?: string): Promise<void> {
    const rail = this.page.getByRole('navigation', { name: 'Parts of the episode' });
    await rail.getByRole('button', { name: section, exact: true }).click();
    if (thing)
      await this.page
        .getByRole('listbox', { name: section })
        .getByRole('option', { name: thing, exact: true })
        .click();
  }

  /** Saves, and reads the file in this folder of the library. */
  async saved<Content = ExpeditionEpisode>(folder: string): Promise<Content> {
    await this.status.waitFor();
    await this.page.keyboard.press('Control+s');
    await expect(this.status).toHaveText('Saved');
    return JSON.parse(readFileSync(join(this.app.home, 'library', folder, 'episode.json'), 'utf8'));
  }
}

export async function newEpisode(
  app: App,
  template: 'Blank page' | 'Small starter',
  game?: string,
): Promise<Author> {
  const author = new Author(app);
  await author.click('Make an episode');
  if (game) await app.page.getByRole('radio', { name: game }).click();
  await author.click(template);
  await author.status.waitFor();
  return author;
}

/** Starts the app with this episode in the library, and opens it in the editor. */
export async function editEpisode(
  launch: Launch,
  episode: { id: string },
  options: LaunchOptions = {},
): Promise<Author> {
  const author = new Author(await launchWith(launch, [episode as ExpeditionEpisode], options));
  await author.click('Make an episode');
  await author.app.answerDialog(join(author.app.home, 'library', episode.id, 'episode.json'));
  await author.click('An episode from a file…');
  await author.status.waitFor();
  return author;
}

export async function expectProblems({ page }: Author, text: string): Promise<void> {
  await expect(page.getByRole('region', { name: 'Problems' })).toHaveAttribute('aria-busy', 'false');
  await expect(page.getByTestId('problem-count')).toHaveText(text);
}
