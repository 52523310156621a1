import { describe, expect, test } from 'vitest';
import { readAction } from '../../engine/core/game';
import { Session } from '../../engine/core/session';
import { throughJson } from '../../engine/core/testing/generic-suite';
import { playGesture } from './gesture';
import { Chronicle } from './log-lines';
import { DUEL, stagedSession } from './testing/halls';

const actionsOf = ({ history }: Session) => history.slice(1).map(({ action }) => action);

describe('a gesture', () => {
  test('is undone and redone as one, apart from the choice before it', () => {
    const { session, written, play } = stagedSession(DUEL);
    play('move blue:goblin; step 0,3; stop');
    const before = session.state;
    const route = written('move blue:warrior; step 1,2; step 2,2; stop');
    playGesture(session, route);
    expect(actionsOf(session).slice(3)).toEqual(route);
    session.undo();
    expect(session.state).toBe(before);
    session.redo();
    expect(actionsOf(session).slice(3)).toEqual(route);
  });

  test('may leave out a decision with one option, and never decides for the next seat', () => {
    const { session, written } = stagedSession(DUEL);
    playGesture(session, written('attack blue:warrior; card 3; card 3'));
    expect(actionsOf(session)).toEqual(['attack blue:warrior', 'at yellow:troll', 'card 3']);
  });

  test('stops at an action that is not allowed', () => {
    const { session, written } = stagedSession(DUEL);
    playGesture(session, written('move blue:warrior; step 1,2; step 4,0; stop'));
    expect(actionsOf(session)).toEqual(written('move blue:warrior; step 1,2'));
  });
});

describe('undo', () => {
  const samePerson = () => null;

  test('takes back a combat card until both are shown, even for one person on both sides', () => {
    const { session, play } = stagedSession(DUEL);
    play('attack blue:warrior; at yellow:troll; card 3');
    expect(session.whyNoUndo(samePerson)).toBeNull();
    play('card 1');
    expect(session.whyNoUndo(samePerson)).toMatch(/showed something that was hidden/);
  });

  test('does not get past a disclosure that a choice forced', () => {
    const { session, play } = stagedSession({ ...DUEL, hands: { yellow: { combatCards: [0] } } });
    play('attack blue:warrior; at yellow:troll; card 3; card 0');
    expect(session.history.at(-1)!.kind).toBe('forced');
    expect(session.whyNoUndo(samePerson)).toMatch(/showed something that was hidden/);
  });

  test('does not give back a turn whose time ran out, and the log says why it ended', () => {
    const { session } = stagedSession(DUEL);
    session.playTimedOut(readAction(session.game, session.state, 'end'));
    const reopened = Session.resume(session.game, throughJson(session.record));
    expect(reopened.whyNoUndo(samePerson)).toBe('The time for that turn has run out.');
    const [first] = new Chronicle(session.game).lines(session.history, { entry: 2, events: 0 }, null);
    expect(first.text).toBe('Time is up.');
  });
});
