// How many games are worth asking for, which depends on how long one takes.
import { balancingOf, type Trial } from './playing';

/** The quick bot plays a `brisk` game in about a millisecond, a `steady` one in 50 and a `leisurely` one in 250. */
export type Pace = 'brisk' | 'steady' | 'leisurely';

export interface Portions {
  /** What the lab, its gauge and `simulate` play unless they are told otherwise. */
  lab: number;
  gauge: number;
  command: number;
  /** With fewer games than this to play, a thread costs more to start and warm up than it saves. */
  worthAWorker: number;
  /** The milliseconds of one game on one core, for forecasts before any game has been timed. */
  milliseconds: number;
}

export const PORTIONS: Record<Pace, Portions> = {
  brisk: { lab: 2000, gauge: 2000, command: 1000, worthAWorker: 1500, milliseconds: 2 },
  steady: { lab: 400, gauge: 200, command: 200, worthAWorker: 20, milliseconds: 50 },
  leisurely: { lab: 400, gauge: 200, command: 200, worthAWorker: 20, milliseconds: 250 },
};

export function portionsFor(trial: Pick<Trial, 'content'>): Portions {
  return PORTIONS[balancingOf(trial).pace];
}
