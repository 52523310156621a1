// The ways in which a game comes to the table.
import { error, ProblemError } from '../../engine/core/problems';
import { type Episode, lookUpIn, type Setup } from '../../engine/core/ruleset';
import { contentOf, recordOf } from '../../engine/core/reading/save';
import { Session, type SessionRecord } from '../../engine/core/session';
import type { SaveFile } from '../../engine/generated/save';
import type { GameModule } from '../games/game-module';
import type { Identity, Ways } from './saver.svelte';

export interface Sitting {
  module: GameModule;
  identity: Identity;
  session: Session;
}

/** How a game is to be played, and for a saved one, how far its clock has run. */
export interface Opening extends Ways, Pick<SaveFile, 'timeSpent'> {
  /** See `PlayController.fillIn`. */
  fillInWhile?(state: unknown): boolean;
}

export function newSitting(
  module: GameModule,
  setup: Setup,
  library: Episode[],
  id: string = crypto.randomUUID(),
): Sitting {
  // Playing on the save's own copy of the content proves that the copy is enough.
  const content = module.ruleset.contentFor(setup, lookUpIn(library));
  const session = Session.begin(module.ruleset.createGame(setup, lookUpIn(content)), setup.seed);
  return { module, identity: { id, setup, content }, session };
}

/** `changes` are the referee's, and set the position up. Throws a ProblemError if one cannot be made. */
export function playtestSitting(
  module: GameModule,
  setup: Setup,
  library: Episode[],
  changes: readonly string[],
): Sitting {
  const { identity, session } = newSitting(module, setup, library);
  for (const change of changes) {
    const refusal = session.referee(change);
    if (typeof refusal === 'string') throw new ProblemError([error('bad-position', '', refusal)]);
  }
  return { module, identity: { ...identity, isPlaytest: true }, session };
}

/** A game of an author's draft that has been played elsewhere. */
export function recordedSitting(
  module: GameModule,
  setup: Setup,
  content: Episode[],
  record: SessionRecord,
): Sitting {
  const session = Session.resume(module.ruleset.createGame(setup, lookUpIn(content)), record);
  return { module, identity: { id: crypto.randomUUID(), setup, content, isPlaytest: true }, session };
}

/** With `branch` the game gets an autosave of its own, so that an old named save never overwrites later play. */
export function savedSitting(module: GameModule, save: SaveFile, branch: boolean): Sitting {
  const { setup } = save;
  const content = contentOf(save);
  const session = Session.resume(module.ruleset.createGame(setup, lookUpIn(content)), recordOf(save));
  return { module, identity: { id: branch ? crypto.randomUUID() : save.id, setup, content }, session };
}
