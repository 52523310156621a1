import { describe, expect, it } from 'vitest';
import { playWritten, sessionAt } from '../../teaching/lesson';
import { faultsOf, problemsOf } from '../../teaching/testing/rehearsal';
import { expedition } from '../ruleset';
import { runContent } from '../testing/content-runner';
import { EXPEDITION_LESSON as lesson } from './lesson';

const { episode, parts } = lesson;

/** The faults of the lesson with one step changed. */
function faultsWith(ask, change) {
  const changed = parts.map((part) => ({
    ...part,
    steps: part.steps.map((step) => (step.ask === ask ? { ...step, ...change } : step)),
  }));
  return faultsOf(expedition, { ...lesson, parts: changed });
}

describe('the teaching episode', () => {
  it('has no problem, not even a warning', async () => {
    expect(await problemsOf(lesson)).toEqual([]);
  });

  it('shows a consequence in play for every power and card', () => {
    expect(runContent(episode, () => episode).failures).toEqual([]);
  });
});

describe('the lesson', () => {
  it('is legal at every step, and all that it tells of happens', () => {
    expect(faultsOf(expedition, lesson)).toEqual([]);
  });

  it('leaves the learner a game that the first roll can win', () => {
    const session = sessionAt(expedition, lesson, parts.length);
    session.roll();
    session.roll();
    for (const written of ['champion ned', 'move 3 j5', 'move 6 m2']) playWritten(session, written);
    expect(session.game.outcome(session.state)).toBe('victory');
  });
});

describe('a rehearsal', () => {
  it('finds a step that the rules do not allow', () => {
    expect(faultsWith('move 3 c2', { ask: 'move 3 c3' })).toEqual([
      'Setting out, step 5: The rules do not allow “move 3 c3” here, only: move 3 c2, move 3 c6.',
    ]);
  });

  it('finds a sentence whose event does not happen', () => {
    expect(faultsWith('move 4 g3', { arranged: ['die 3', 'die 4'] })).toEqual([
      expect.stringMatching(/^Hazards and jumps, step 3: .*"dice":\[3,3\].* does not happen\.$/),
      expect.stringMatching(/^Hazards and jumps, step 3: .*"total":9.* does not happen\.$/),
    ]);
  });

  it('finds a choice that is made for the learner', () => {
    expect(faultsWith('boost', { ask: undefined, arranged: ['boost'] })).toEqual([
      'Exploring and tests, step 4: “boost” is arranged, but the learner has a choice here.',
    ]);
  });

  it('finds a roll that is missing', () => {
    expect(faultsWith('reroll 1', { arranged: [] })).toEqual([
      'Exploring and tests, step 4: “boost” is asked of the learner, but chance is to act.',
    ]);
  });
});
