// Labyrinth's table, as a player sees it. Squares go by name, as in "c12".
import type { Locator, Page } from '@playwright/test';
import { cellName, cellNamed } from '../../engine/core/grid';
import { lookUpIn } from '../../engine/core/ruleset';
import { Session } from '../../engine/core/session';
import { saveOf } from '../../engine/core/testing/sittings';
import type { SaveFile } from '../../engine/generated/save';
import type { Action } from '../../engine/labyrinth/actions';
import type { LabyrinthEvent } from '../../engine/labyrinth/events';
import type { LabyrinthGame } from '../../engine/labyrinth/game';
import type { State } from '../../engine/labyrinth/state';
import type { Scene } from '../../engine/labyrinth/testing/stage';
import { Lie } from '../../renderer/games/labyrinth/table/lie';
import { type App, expect } from '../app';
import { autosavesIn, latestAutosave } from './autosave';
import { Chart } from './chart';
import { settled } from './table';

export type SavedLabyrinth = Session<State, Action, LabyrinthEvent> & { game: LabyrinthGame };

/** A game that begins with a staged position. */
export function saveOfStaged({ game, table, state }: Scene, ways: Partial<SaveFile> = {}): SaveFile {
  const session = Session.resume(game, { ...Session.begin(game, 1).record, state });
  return { ...saveOf(session as Session, table.setup, lookUpIn([table.episode])), ...ways };
}

export class Maze {
  readonly page: Page;
  readonly who: Locator;
  readonly prompt: Locator;
  readonly note: Locator;
  readonly log: Locator;
  readonly chart: Chart;
  private readonly lie: Lie;

  /** The table of the game that has just been begun or continued. */
  static async of(app: App): Promise<Maze> {
    await app.page.getByTestId('table').waitFor();
    await expect.poll(() => autosavesIn(app.home)).not.toEqual([]);
    return new Maze(app);
  }

  private constructor(readonly app: App) {
    const { page } = app;
    this.page = page;
    this.who = page.getByTestId('who');
    this.prompt = page.getByTestId('prompt');
    this.note = page.getByTestId('tile-note');
    this.log = page.getByRole('log');
    this.lie = new Lie(this.saved().game.table);
    this.chart = new Chart(app, this.lie.grid);
  }

  saved(): SavedLabyrinth {
    return latestAutosave(this.app.home) as unknown as SavedLabyrinth;
  }

  /** The name by which `chart` knows a square, since a tall board lies on its side. */
  shown(square: string): string {
    const { lie } = this;
    return cellName(lie.grid, lie.shown(cellNamed(lie.table.board.grid, square)));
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

/** Continues the only saved game, past the opening story if it has not begun. */
export async function continueMaze(app: App): Promise<Maze> {
  await app.page.getByRole('button', { name: /^Continue/ }).click();
  const maze = await Maze.of(app);
  if (maze.saved().length === 1) await maze.click('Enter');
  await maze.settled();
  return maze;
}
