import { expect } from 'vitest';
import { subjectOf } from '../changes';
import type { Trial } from '../playing';
import { isPlayable, leversOf, withEdits } from '../tuning/edits';
import type { Effort } from '../tuning/effort';
import { tune, type Tuning } from '../tuning/tune';
import { ownCrew } from './own-crew';

/** Enough to mend a game that one side nearly always wins. */
const SLIGHT: Effort = {
  ...{ measuring: 24, tolerance: 20, screening: { games: 8, least: 4, most: 4 } },
  ...{ glance: 8, look: 12, study: 16, shortlist: 2, combinations: 1, runners: 2, usual: 0 },
};

/** Plays real games, to give a side half the wins by the levers with these ids. */
export function evenedOut(trial: Trial, side: string, allowed: readonly string[]): Promise<Tuning> {
  const subject = subjectOf(trial);
  const levers = leversOf(subject, side).filter(({ id }) => allowed.includes(id));
  return tune(
    { ...subject, bots: trial.bots, side, target: 0.5, levers, effort: SLIGHT },
    { crew: ownCrew() },
  );
}

/** With all of a side's levers at one end, each has its new value and the episode can be played. */
export function expectSoundLevers(trial: Trial, side: string): void {
  const subject = subjectOf(trial);
  for (const end of ['least', 'most'] as const) {
    const edits = leversOf(subject, side).map((lever) => ({ lever, to: lever[end] }));
    const episode = withEdits(subject.episode, edits);
    expect(isPlayable(episode, subject.library)).toBe(true);
    expect(leversOf({ ...subject, episode }, side).map(({ value }) => value)).toEqual(
      edits.map(({ to }) => to),
    );
  }
}
