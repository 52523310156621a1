// One game, with all that its table needs to know of where it came from.
import { type Episode, lookUpIn, type Setup } from '../../engine/core/ruleset';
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

export function resumedSitting(module: GameModule, identity: Identity, record: SessionRecord): Sitting {
  const game = module.ruleset.createGame(identity.setup, lookUpIn(identity.content));
  return { module, identity, session: Session.resume(game, record) };
}
