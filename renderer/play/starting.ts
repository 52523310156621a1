// The ways in which a game comes to the table.
import { error, ProblemError } from '../../engine/core/problems';
import { contentOf, recordOf } from '../../engine/core/reading/save';
import { type Episode, lookUpIn, type Setup } from '../../engine/core/ruleset';
import type { Session, SessionRecord } from '../../engine/core/session';
import type { SaveFile } from '../../engine/generated/save';
import type { GameModule } from '../games/game-module';
import type { Tutor } from '../tutorial/tutor.svelte';
import { PlayController } from './controller.svelte';
import { freshSeed } from './setup/seed';
import { newSitting, type Opening, resumedSitting } from './sitting';

export function beginGame(
  module: GameModule,
  setup: Setup,
  library: Episode[],
  opening: Opening,
  id?: string,
): PlayController {
  const controller = new PlayController(newSitting(module, setup, library, id), opening);
  void controller.saver.autosave();
  return controller;
}

/** With `branch` the game gets an autosave of its own, so that an old named save never overwrites later play. */
export function resumeGame(module: GameModule, save: SaveFile, branch: boolean): PlayController {
  const { setup, ownDice, bots, orders, timeSpent } = save;
  const content = contentOf(save);
  const identity = { id: branch ? crypto.randomUUID() : save.id, setup, content };
  return new PlayController(resumedSitting(module, identity, recordOf(save)), {
    ownDice,
    bots,
    orders,
    timeSpent,
  });
}

/** `changes` are the referee's, and set the position up. Throws a ProblemError if one cannot be made. */
export function beginPlaytest(
  module: GameModule,
  setup: Setup,
  library: Episode[],
  changes: readonly string[],
  opening?: Opening,
): PlayController {
  const { identity, session } = newSitting(module, setup, library);
  for (const change of changes) {
    const refusal = session.referee(change);
    if (typeof refusal === 'string') throw new ProblemError([error('bad-position', '', refusal)]);
  }
  return new PlayController({ module, identity: { ...identity, isPlaytest: true }, session }, opening);
}

/** A finished game of an author's draft, at the start of its replay. */
export function beginReplay(
  module: GameModule,
  setup: Setup,
  content: Episode[],
  record: SessionRecord,
): PlayController {
  const identity = { id: crypto.randomUUID(), setup, content, isPlaytest: true };
  const controller = new PlayController(resumedSitting(module, identity, record));
  controller.seek(0);
  return controller;
}

export function beginLesson(module: GameModule, session: Session, tutor: Tutor): PlayController {
  const { setup, episode, bots } = tutor.lesson;
  const identity = { id: crypto.randomUUID(), setup, content: [episode], isLesson: true };
  return Object.assign(new PlayController({ module, identity, session }, { bots }), { tutor });
}

type Finished = Pick<
  PlayController,
  'module' | 'identity' | 'game' | 'wasPlayedByHand' | 'ownDice' | 'bots' | 'orders'
>;

/** A new game with the same content and ways, which leaves the last one's autosave and replay in the library. */
export function beginRematch(last: Finished, setup: Setup, id?: string): PlayController {
  const { module, identity, ownDice, bots, orders } = last;
  const game = module.ruleset.createGame(setup, lookUpIn(identity.content));
  // People who left the end to the bots want to play again, and not to watch.
  const played = last.game.seats.filter((seat) => last.wasPlayedByHand(seat));
  const seating = bots.seatingIn(game, bots.playAlone ? played : []);
  return beginGame(module, setup, identity.content, { ownDice, bots: seating, orders }, id);
}

/** The button for the same game with other luck. A playtest and a lesson have none. */
export function rematchOf(last: Finished): { label: string; begin(): PlayController } | null {
  const { setup, isPlaytest, isLesson } = last.identity;
  if (isPlaytest || isLesson) return null;
  return { label: 'Play again', begin: () => beginRematch(last, { ...setup, seed: Number(freshSeed()) }) };
}

/** The next game of a match or a campaign, which takes over the last one's autosave. */
export function beginSequel(last: Finished, setup: Setup): PlayController {
  return beginRematch(last, setup, last.identity.id);
}
