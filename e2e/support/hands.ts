// Two ways for a player to take one of the engine's actions at the table.
import type { Locator, Page } from '@playwright/test';
import type { Action } from '../../engine/expedition/actions';
import { findUnit } from '../../engine/expedition/rules/units';
import { unitName } from '../../engine/expedition/table';
import { powerNamed } from '../../engine/expedition/text/log';
import { expect } from '../app';
import type { SavedGame } from './autosave';
import type { Table } from './table';

export interface Hands {
  /** Takes the gold button: "Continue", "Roll the dice" and the like. */
  confirm(table: Table): Promise<void>;
  take(table: Table, saved: SavedGame, action: Action): Promise<void>;
}

const GOLD_BUTTON = '[aria-keyshortcuts=Enter]';

/** The buttons to press, in order, for an action that is not taken on the board. */
function buttonsFor({ page, stage }: Table, { game, state }: SavedGame, action: Action): Locator[] {
  const { table } = game;
  const inPrompt = (name: string) =>
    page.getByRole('region', { name: 'Prompt' }).getByRole('button', { name });
  const onStage = (name: string) => stage.getByRole('button', { name });
  const nameOf = (power: string, unit = game.view(state, null).decision!.unit!) =>
    powerNamed(table, unit, power).name;
  switch (action.type) {
    case 'champion':
    case 'target':
      return [inPrompt(unitName(table, action.unit))];
    case 'learn':
      return [inPrompt(unitName(table, action.unit)), onStage(`Learn ${nameOf(action.power, action.unit)}`)];
    case 'buy':
      return [onStage(`Buy ${nameOf(action.power)}`)];
    case 'use':
      return [onStage(nameOf(action.power)).or(inPrompt(nameOf(action.power)))];
    case 'reroll':
      return [onStage(`Reroll the ${action.value}`)];
    case 'adjust':
      return [onStage(`Turn the ${action.value} into a ${action.to}`)];
    case 'boost':
      return [onStage('Boost by 1')];
    case 'accept':
      return [onStage('Accept the failure')];
    case 'choose':
      return [stage.getByRole('button').nth(action.option - 1)];
    case 'pass':
    case 'done':
      return [page.locator(GOLD_BUTTON)];
    default:
      throw new Error(`No button stands for “${game.write(action)}”.`);
  }
}

function cellOf({ state }: SavedGame, action: Action): number {
  if (action.type === 'move') return action.to;
  if (action.type === 'tile') return action.tile;
  return action.type === 'champion' || action.type === 'target' ? findUnit(state, action.unit)!.at : -1;
}

export const MOUSE: Hands = {
  confirm: ({ page }) => page.locator(GOLD_BUTTON).click(),
  async take(table, saved, action) {
    const cell = cellOf(saved, action);
    if (action.type === 'move' && new Set(saved.state.dice).size > 1) await table.click(`Die ${action.die}`);
    if (cell >= 0) return table.chart.click(saved.game.table.board.names[cell]);
    for (const button of buttonsFor(table, saved, action)) await button.click();
  },
};

export const KEYBOARD: Hands = {
  confirm: ({ page }) => page.keyboard.press('Enter'),
  async take(table, saved, action) {
    const { keyboard } = table.page;
    if (action.type !== 'move') {
      for (const button of buttonsFor(table, saved, action))
        await keyboard.press((await button.getAttribute('aria-keyshortcuts'))!);
      return;
    }
    const wanted = new RegExp(`(to|on) ${saved.game.table.board.names[action.to]}\\b`);
    await keyboard.press(String(action.die));
    await expect(async () => {
      await keyboard.press('ArrowRight');
      expect(await table.tileNote.locator('strong').textContent()).toMatch(wanted);
    }).toPass({ intervals: [0], timeout: 10_000 });
    await keyboard.press('Enter');
  },
};

export async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(async () => {
    await page.keyboard.press('Tab');
    expect(await target.evaluate((element) => element === document.activeElement)).toBe(true);
  }).toPass({ intervals: [0], timeout: 20_000 });
}
