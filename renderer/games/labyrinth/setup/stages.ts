// The stages of the set-up that is played at the table.
import type { Frame, FrameOf } from '../../../../engine/labyrinth/frames';
import type { State } from '../../../../engine/labyrinth/state';

export type Pick = FrameOf<'secret-pair' | 'open-pair' | 'recruit'>;

export function isPick(frame: Frame | undefined): frame is Pick {
  return frame?.kind === 'secret-pair' || frame?.kind === 'open-pair' || frame?.kind === 'recruit';
}

/** A seat, or NOBODY for chance. */
export function chooserOf(pick: Pick): number {
  return pick.kind === 'secret-pair' ? pick.seat : pick.chooser;
}

export function isSettingUp({ round }: State): boolean {
  return round === 0;
}

export function hasPicksLeft({ stack }: State, seat: number): boolean {
  return stack.some((frame) => isPick(frame) && chooserOf(frame) === seat);
}
