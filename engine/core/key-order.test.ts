// A formatter may put the keys of a stored file in any order. No game may notice.
import { describe, expect, test } from 'vitest';
import { lookUpFrom, rulesetOf } from '../episodes';
import { Random } from './random';
import type { Episode, Setup } from './ruleset';
import type { Session } from './session';
import { bundledLookUp, SPECIMENS } from './testing/bundled';
import { beginSession, isOver, playOn, resumeSave, saveOf } from './testing/sittings';

function reversed<Value>(value: Value): Value {
  const turn = (_: string, each: unknown): unknown =>
    each?.constructor === Object ? Object.fromEntries(Object.entries(each).reverse()) : each;
  return JSON.parse(JSON.stringify(value), turn);
}

function playedOn(session: Session, decisions: number): Session {
  const whims = Random.seeded(1);
  for (let left = decisions; left > 0 && !isOver(session); left--) playOn(session, whims);
  return session;
}

function setupOf(episode: Episode): Setup {
  const ruleset = rulesetOf(episode);
  return { episode: episode.id, scenario: ruleset.scenarios(episode)[0].id, mode: ruleset.modes[0], seed: 1 };
}

describe.each(SPECIMENS)('with the keys reversed, in $ruleset,', (episode) => {
  const setup = setupOf(episode);

  test('an episode plays the same game', () => {
    const [one, other] = [episode, reversed(episode)].map(
      (each) => playedOn(beginSession(setup, lookUpFrom(each, bundledLookUp)), 150).record,
    );
    expect(other).toEqual(one);
  });

  test.each([2, 80])('a save after %i decisions keeps its undo, and plays on the same', (decisions) => {
    const session = playedOn(beginSession(setup, bundledLookUp), decisions);
    const resumed = resumeSave(reversed(saveOf(session, setup, bundledLookUp)));
    expect(resumed.stateAfter(1)).toEqual(session.stateAfter(1));
    expect(playedOn(resumed, 70).record).toEqual(playedOn(session, 70).record);
  });
});
