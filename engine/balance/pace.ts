// How many games are worth asking for, which depends on how long one takes.
import { balancingOf, type Trial } from './playing';

/** The quick bot plays a `brisk` game in about a millisecond, and a `steady` one in about a hundred. */
export type Pace = 'brisk' | 'steady';

export interface Portions {
  /** What the lab, its gauge and `simulate` play unless they are told otherwise. */
  lab: number;
  gauge: number;
  command: number;
  /** With fewer games than this to play, a thread costs more to start and warm up than it saves. */
  worthAWorker: number;
}

export const PORTIONS: Record<Pace, Portions> = {
  brisk: { lab: 2000, gauge: 2000, command: 1000, worthAWorker: 1500 },
  steady: { lab: 400, gauge: 200, command: 200, worthAWorker: 20 },
};

export function portionsFor(trial: Pick<Trial, 'content'>): Portions {
  return PORTIONS[balancingOf(trial).pace];
}
