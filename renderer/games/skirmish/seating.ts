// What shared play must know of Skirmish's seats: their one secret, and their bots' pace.
import type { Frame } from '../../../engine/skirmish/frames';
import type { SkirmishGame } from '../../../engine/skirmish/game';
import { topFrame } from '../../../engine/skirmish/rules/play';
import type { State } from '../../../engine/skirmish/state';
import type { Secrets } from '../game-module';

export const secrets: Secrets<SkirmishGame> = {
  errand: (_, state) => (topFrame(state)?.kind === 'runner' ? 'to name the runner' : null),
  areShared: () => false,
  exist: ({ table }) => table.rules.objective === 'breakthrough',
  drawsAreOpen: true,
};

/** For `fillIn`: all that comes before the first turn. */
export const isSettingUp = (state: unknown): boolean => (state as State).turn === 0;

/** The rest of a deed follows at once, and a reaction that is not taken should not be felt. */
const BOT_PAUSES: Partial<Record<Frame['kind'], number>> = {
  aim: 0,
  move: 0,
  flee: 0,
  push: 0,
  facing: 0,
  window: 0,
  plan: 0,
  luck: 0,
  volley: 0.4,
  deploy: 0.3,
};

export function botPause(_: SkirmishGame, state: State): number {
  const { kind } = topFrame(state)!;
  return kind === 'pick' && state.turn === 0 ? 0.1 : (BOT_PAUSES[kind] ?? 1);
}
