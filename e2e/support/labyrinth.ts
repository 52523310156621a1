// Labyrinth's table, as a player sees it. Squares go by name, as in "c12".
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
import type { App } from '../app';
import { latestAutosave } from './autosave';
import { seated, SquareTable } from './square-table';

export type SavedLabyrinth = Session<State, Action, LabyrinthEvent> & { game: LabyrinthGame };

/** A game that begins with a staged position. */
export function saveOfStaged({ game, table, state }: Scene, ways: Partial<SaveFile> = {}): SaveFile {
  const session = Session.resume(game, { ...Session.begin(game, 1).record, state });
  return { ...saveOf(session as Session, table.setup, lookUpIn([table.episode])), ...ways };
}

const savedIn = ({ home }: App): SavedLabyrinth => latestAutosave(home) as unknown as SavedLabyrinth;

export class Maze extends SquareTable {
  /** The table of the game that has just been begun or continued. */
  static async of(app: App): Promise<Maze> {
    await seated(app);
    return new Maze(app, new Lie(savedIn(app).game.table));
  }

  private constructor(
    app: App,
    private readonly lie: Lie,
  ) {
    super(app, lie.grid);
  }

  saved(): SavedLabyrinth {
    return savedIn(this.app);
  }

  /** A tall board lies on its side. */
  override shown(square: string): string {
    const { lie } = this;
    return cellName(lie.grid, lie.shown(cellNamed(lie.table.board.grid, square)));
  }
}

/** Continues the only saved game, past the opening story if it has not begun. */
export async function continueMaze(app: App): Promise<Maze> {
  await app.page.getByRole('button', { name: /^Continue/ }).click();
  const maze = await Maze.of(app);
  if (maze.saved().length === 1) await maze.click('Go in');
  await maze.settled();
  return maze;
}
