// From the library to the table.
import type { Page } from '@playwright/test';
import type { ExpeditionEpisode } from '../../engine/generated/expedition';
import type { App, Launch, LaunchOptions } from '../app';
import { Table } from './table';

/** The live gauge is off too, since its bots would take both cores from tests that never look at it. */
export const STILL = {
  'settings.json': { format: 1, motion: 'reduced', pace: 'quick', muted: true, liveGauge: false },
};

/** Starts the app without motion, and with these episodes in the library. */
export function launchWith(
  launch: Launch,
  episodes: ExpeditionEpisode[],
  options: LaunchOptions = {},
): Promise<App> {
  const library = Object.fromEntries(episodes.map((each) => [`library/${each.id}/episode.json`, each]));
  return launch({ ...options, files: { ...STILL, ...library, ...options.files } });
}

export interface Choices {
  /** Radio buttons and check boxes, by label. */
  ticks?: string[];
  /** Text fields, by label. */
  fields?: Record<string, string>;
}

export async function openSetUp(page: Page, title: string, { ticks = [], fields = {} }: Choices = {}) {
  await page.getByRole('button', { name: `Play ${title}`, exact: true }).click();
  for (const label of ticks) await page.getByLabel(label, { exact: true }).check();
  for (const [name, text] of Object.entries(fields))
    await page.getByRole('textbox', { name, exact: true }).fill(text);
}

/** Gives a side to "Person" or a level of bot, in the set-up or in the dialog of seats. */
export function seat(page: Page, side: string, player: string): Promise<void> {
  return page
    .getByRole('radiogroup', { name: `Who plays: ${side}` })
    .getByLabel(player, { exact: true })
    .check();
}

/** Leaves the set-up screen, for the opening story. */
export async function begin(app: App): Promise<Table> {
  await app.page.getByRole('button', { name: 'Begin' }).click();
  return Table.of(app);
}

export async function startGame(app: App, title: string, choices?: Choices): Promise<Table> {
  await openSetUp(app.page, title, choices);
  const table = await begin(app);
  await table.click('Set out');
  return table;
}

/** Picks a game in the library. */
export async function continueGame(app: App, name: string): Promise<Table> {
  await app.page.getByRole('button', { name: `Continue ${name}`, exact: true }).click();
  const table = await Table.of(app);
  await table.settled();
  return table;
}
