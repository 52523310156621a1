import { expect, test } from 'vitest';
import { Random } from '../core/random';
import { bundledLookUp } from '../core/testing/bundled';
import { beginSession, playOn, resumeSave, saveOf } from '../core/testing/sittings';

test('a save that wrote its dice as “roll N” keeps its history, and so its undo', () => {
  const setup = { episode: 'the-undercroft-wars', scenario: 'small-change', mode: 'battle', seed: 1 };
  const [session, whims] = [beginSession(setup, bundledLookUp), Random.seeded(1)];
  while (!session.history.at(-1)!.action?.startsWith('die ')) playOn(session, whims);
  const text = JSON.stringify({ ...saveOf(session, setup, bundledLookUp), stateVersion: 1 });

  const resumed = resumeSave(JSON.parse(text.replace('"action":"die ', '"action":"roll ')));
  expect(resumed.history).toEqual(session.history);
  expect(resumed.correctable()[0]).toBe(session.length - 1);
});
