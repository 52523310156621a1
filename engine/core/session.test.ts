import { describe, expect, test } from 'vitest';
import type { Action } from '../expedition/actions';
import type { ExpeditionEvent } from '../expedition/events';
import type { State } from '../expedition/state';
import { gameOf, type Sketch, sketchEpisode } from '../expedition/testing/episodes';
import { rulesetOf } from '../episodes';
import { CHANCE, readAction } from './game';
import { Random } from './random';
import { Session, standing } from './session';
import { BUNDLED, bundledLookUp } from './testing/bundled';
import { throughJson } from './testing/generic-suite';
import { beginSession, isOver } from './testing/sittings';

type Sitting = Session<State, Action, ExpeditionEvent>;

function sit(script: string, sketch: Sketch = {}) {
  const episode = sketchEpisode({ ...sketch, rules: { movementDice: 2, ...sketch.rules } });
  const session = Session.begin(gameOf(episode, { mode: sketch.mode ?? 'solo' }), 1);
  return play(session, script);
}

/** An action that ends in ! is forced. */
function play(session: Sitting, script: string): Sitting {
  for (const text of script.split(', ')) {
    session.play(option(session, text.replace('!', '')), text.endsWith('!'));
  }
  return session;
}

const option = ({ game, state }: Sitting, text: string) => readAction(game, state, text)!;
const optionBefore = (session: Sitting, index: number, text: string) =>
  readAction(session.game, session.stateBefore(index)!, text)!;
const counted = ({ history }: Sitting) => standing(history).map((index) => history[index].action ?? 'start');
const reopened = ({ game, record }: Sitting): Sitting => Session.resume(game, throughJson(record));

describe('undo', () => {
  test.each(BUNDLED)(
    'play undo: at every decision of $id, acting, undoing and acting again changes nothing',
    (episode) => {
      const ruleset = rulesetOf(episode);
      const setup = {
        episode: episode.id,
        scenario: ruleset.scenarios(episode)[0].id,
        mode: ruleset.modes[0],
        seed: 5,
      };
      const [session, straight] = [beginSession(setup, bundledLookUp), beginSession(setup, bundledLookUp)];
      const { game } = session;
      const whims = Random.seeded(5);
      const position = ({ state }: Session) => JSON.stringify([state, game.options(state)]);
      while (!isOver(session)) {
        if (game.actor(session.state) === CHANCE) {
          expect(session.roll()).toEqual(straight.roll());
          continue;
        }
        const before = position(session);
        const { events } = session.play(whims.pick(game.options(session.state)));
        const isDisclosed = events.some((event) => game.discloses(event));
        expect(session.whyNoUndo(() => 'one person in every seat') !== null).toBe(isDisclosed);
        session.undo();
        expect(position(session)).toBe(before);
        const action = whims.pick(game.options(session.state));
        expect(session.play(action)).toEqual(straight.play(action));
        expect(position(session)).toBe(position(straight));
      }
      expect(session.record).toEqual(straight.record);
    },
  );

  test('play undo: a move can be undone, and a roll or a draw is refused with a reason', () => {
    const session = sit('die 1, die 2', { rules: { decks: { tile: { wilderness: 1 } } } });
    expect(session.whyNoUndo()).toMatch(/A roll or a draw cannot be undone/);
    expect(play(session, 'champion ann, move 1 a1, move 2 c1').whyNoUndo()).toBeNull();
    expect(play(session, 'card wilderness').whyNoUndo()).toMatch(/A roll or a draw cannot be undone/);
  });

  test('there is nothing to undo at the start', () => {
    expect(Session.begin(gameOf(sketchEpisode()), 1).whyNoUndo()).toBe('There is nothing to undo yet.');
  });

  test('a choice goes back with what it forced, and forced steps do not hide a roll', () => {
    const session = sit('die 2, die 2, champion ann, move 2 b1!, move 2 d1!');
    session.undo();
    expect(counted(session)).toEqual(['start', 'die 2', 'die 2']);
    expect(play(session, 'champion ann!').whyNoUndo()).toMatch(/A roll/);
  });

  test('redo brings back each undone step, until something else is played', () => {
    const session = sit('die 1, die 2, champion ann, move 1 a1, move 2 c1!');
    const record = throughJson(session.record);
    session.undo();
    session.undo();
    session.redo();
    session.redo();
    expect([session.canRedo, throughJson(session.record)]).toEqual([false, record]);
    session.undo();
    expect([session.canRedo, play(session, 'move 2 b1').canRedo]).toEqual([true, false]);
  });

  test('another person’s decision cannot be undone', () => {
    const session = sit('die 1', { mode: 'versus', wolf: { dice: 0 } });
    session.referee('add minion h1');
    play(session, 'die 2, champion ann, move 1 a1, move 2 c1');
    expect(session.whyNoUndo()).toBe('That was another player’s decision.');
    expect(session.whyNoUndo(() => 'one person on both sides')).toBeNull();
  });

  test('a referee’s change is logged and can be undone, and a refused one leaves no trace', () => {
    const session = sit('die 1');
    const before = session.state;
    expect(session.referee('set ann gold many')).toMatch(/whole number/);
    expect(session.referee('set ann gold 3')).toMatchObject({ kind: 'referee', action: 'set ann gold 3' });
    expect([before.champions[0].gold, session.state.champions[0].gold, session.whyNoUndo()]).toEqual([
      0,
      3,
      null,
    ]);
    session.undo();
    expect([session.state, counted(session)]).toEqual([before, ['start', 'die 1']]);
  });
});

describe('correcting a roll', () => {
  function corrected(): Sitting {
    const session = sit('die 1, die 2, champion ann, move 1 a1');
    session.correct(1, optionBefore(session, 1, 'die 6'));
    return session;
  }

  test('it goes back to that roll, keeps the rolls straight after it, and stays in the history', () => {
    const session = corrected();
    expect([session.state.dice, session.state.active]).toEqual([[6, 2], null]);
    expect([counted(session), session.history.length]).toEqual([['start', 'die 6', 'die 2'], 7]);
    expect(session.correctable()).toEqual([6, 5]);
  });

  test('a correction, and a roll that it kept, can be corrected in turn', () => {
    const session = corrected();
    session.correct(6, optionBefore(session, 6, 'die 3'));
    session.correct(5, optionBefore(session, 5, 'die 4'));
    expect([session.state.dice, counted(session)]).toEqual([
      [4, 3],
      ['start', 'die 4', 'die 3'],
    ]);
  });

  test('it can be undone, also after the game has been reopened', () => {
    const session = reopened(corrected());
    expect(session.whyNoUndo()).toBeNull();
    session.undo();
    expect(counted(session)).toEqual(['start', 'die 1', 'die 2', 'champion ann', 'move 1 a1']);
    expect(session.state.champions[0].at).toBe(0);
  });
});

describe('resuming', () => {
  test('every position of the history is back, for undo and the replay', () => {
    const session = sit('die 1, die 2, champion ann');
    session.referee('token c1 hazard');
    const again = reopened(play(session, 'move 1 a1'));
    const positions = (each: Sitting) => each.history.map((_, index) => each.stateAfter(index));
    expect(positions(again)).toEqual(positions(session));
  });

  test.each([
    ['an action is no longer legal', { movementDice: 1 }],
    ['the actions lead elsewhere', { movementDice: 2, startEnergy: 2 }],
  ])('if %s, the game goes on from its state and only the undo history is lost', (_, rules) => {
    const { record, state } = sit('die 1, die 2, champion ann, move 1 a1');
    const session = Session.resume(gameOf(sketchEpisode({ rules })), throughJson(record));
    expect([session.state, session.history.length, session.correctable()]).toEqual([state, 5, []]);
    expect(session.whyNoUndo()).toMatch(/saved under other rules/);
    expect(play(session, 'move 2 c1').whyNoUndo()).toBeNull();
    session.undo();
    expect(session.state).toEqual(state);
  });
});
