import { expect, test } from 'vitest';
import { error } from '../../engine/core/problems';
import { lookUpIn } from '../../engine/core/ruleset';
import { BUNDLED } from '../../engine/core/testing/bundled';
import { DEFAULT_SETTINGS } from '../../engine/print/job';
import { type Sources, taskIn } from './printer-orders';

const [episode] = BUNDLED;
const sources: Sources = {
  catalogue: { readEpisode: async () => episode, lookUp: async () => lookUpIn(BUNDLED) },
  workshop: {
    check: async () => ({ problems: [error('missing-field', '/title', 'The title is missing.')] }),
  },
};
const order = { format: 'pdf', subject: { kind: 'episode', handle: 'h' }, settings: {}, selection: {} };
const battlegroup = { id: 'few', name: 'The Few', values: [], characters: [] };
const roster = { format: 1, ruleset: 'skirmish', episode: 'any', battlegroup };

test('a job takes neither a path, an episode nor a draft from an order for a listed episode', async () => {
  const subject = { ...order.subject, episode: { id: 'other' } };
  const task = await taskIn({ ...order, subject, out: 'a.pdf', draft: 'd', library: [{}] }, sources);
  expect(task).toEqual({
    format: 'pdf',
    job: { episode, library: [], settings: DEFAULT_SETTINGS, selection: {}, isCalibration: false },
  });
});

test.each([
  [{ format: 'doc' }, 'pdf, png or tts'],
  [{ subject: 'episode.json' }, 'needs a subject'],
  [{ subject: { kind: 'draft', handle: 'd', episode: {} } }, 'The title is missing.'],
  [{ settings: { backOffsetX: 99 } }, 'from -10 to 10'],
  [{ selection: { parts: 'maps' } }, 'takes a list'],
  [{ selection: { scenarios: [] } }, 'at least one scenario'],
  [{ selection: { scenarios: ['unheard-of'] } }, 'only those of this episode'],
  [{ selection: { roster: { ruleset: 'skirmish' } } }, 'battlegroup'],
  [{ selection: { roster } }, 'It is for Skirmish'],
  [{ settings: { squares: '3in' } }, '5cm'],
])('an order with %j is refused', async (change, message) => {
  await expect(taskIn({ ...order, ...change }, sources)).rejects.toThrow(message);
});
