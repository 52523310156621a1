// Sessions of Labyrinth, the game that has secrets and more than two seats.
import { Session } from '../../../engine/core/session';
import { type Staging, stage } from '../../../engine/labyrinth/testing/stage';
import { playWritten } from '../../../engine/teaching/lesson';

/** A staged position, with a way to play written actions on it. Their squares are `x,y`. */
export function stagedSession(staging: Staging) {
  const scene = stage(staging);
  const history = [{ kind: 'start' as const, events: [] }];
  const session: Session = Session.resume(scene.game, {
    state: scene.state,
    generator: [1, 2, 3, 4],
    history,
  });
  const written = (actions: string): string[] => scene.named(actions).split('; ');
  const play = (actions: string): void => written(actions).forEach((each) => playWritten(session, each));
  return { session, written, play };
}

export const DUEL: Staging = {
  tokens: ['blue:warrior 1,1', 'yellow:troll 2,1', 'yellow:thief 4,4', 'blue:goblin 0,4'],
};
