import { describe, expect, test } from 'vitest';
import { CHANCE, readAction } from '../../engine/core/game';
import { Random } from '../../engine/core/random';
import { bundledLookUp } from '../../engine/core/testing/bundled';
import { beginSession, playOn } from '../../engine/core/testing/sittings';
import type { Session } from '../../engine/core/session';
import { secrets } from '../games/labyrinth/seating';
import { Chronicle } from './log-lines';
import { Secrecy } from './secrecy.svelte';
import type { Sitting } from './sitting';
import { DUEL, stagedSession } from './testing/halls';

const ATTACK = 'attack blue:warrior; at yellow:troll';

function screenOf(session: Session, people: string[], isPlaytest = false, exist = true) {
  const module = {
    secrets: { ...secrets, exist: () => exist },
    seatName: (_: unknown, seat: string) => seat,
    playerIn: () => 0,
  };
  const sitting = { module, session, identity: { setup: {}, isPlaytest } } as unknown as Sitting;
  const secrecy = new Secrecy(sitting, { people: () => people, onhide() {} });
  /** Whose secrets show, and whom the curtain calls. */
  const shows = () => [secrecy.viewer, secrecy.call?.seat ?? null];
  return { secrecy, shows };
}

function duel(people = ['blue', 'yellow']) {
  const { session, play } = stagedSession(DUEL);
  const { secrecy, shows } = screenOf(session, people);
  function playAll(actions: string): void {
    for (const action of actions.split('; ')) {
      play(action);
      secrecy.follow();
    }
  }
  return { session, secrecy, shows, play: playAll };
}

const hallsSession = (scenario: string, mode: string) =>
  beginSession({ episode: 'the-turning-halls', scenario, mode, seed: 3 }, bundledLookUp);

describe('a shared screen', () => {
  test('has no curtain in a set-up without secrets, whoever takes a seat', () => {
    const people: string[] = [];
    const { secrecy, shows } = screenOf(stagedSession(DUEL).session, people, false, false);
    people.push('blue', 'yellow');
    expect([...shows(), secrecy.canPeek]).toEqual(['blue', null, false]);
  });

  test('shows each their secrets behind a lifted curtain, and only until they have decided', () => {
    const { secrecy, shows, play } = duel();
    expect(shows()).toEqual([null, null]);
    play(ATTACK);
    expect(shows()).toEqual([null, 'blue']);
    secrecy.lift();
    expect(shows()).toEqual(['blue', null]);
    play('card 3');
    expect(shows()).toEqual([null, 'yellow']);
    secrecy.lift();
    play('card 2');
    expect(shows()).toEqual([null, null]);
  });

  test('calls the last viewer again once everybody has been watching', () => {
    const { secrecy, shows, play } = duel();
    play(`${ATTACK}; card 3`);
    secrecy.lift();
    play('card 2; end; play 2; attack yellow:troll; at blue:warrior');
    expect(shows()).toEqual([null, 'yellow']);
  });

  test('a peek goes through the curtain, and ends with the next action', () => {
    const { secrecy, shows, play } = duel();
    secrecy.peek();
    expect(shows()).toEqual([null, 'blue']);
    secrecy.lift();
    expect(shows()).toEqual(['blue', null]);
    play('move blue:goblin');
    expect(shows()).toEqual([null, null]);
  });

  test('an undo into a secret decision brings the curtain back', () => {
    const { session, secrecy, shows, play } = duel(['blue', 'red']);
    play(ATTACK);
    secrecy.lift();
    play('card 3');
    session.undo();
    secrecy.follow(true);
    expect(shows()).toEqual([null, 'blue']);
  });

  test('never shows a seat that has not just lifted the curtain, through a whole set-up for four', () => {
    const session = hallsSession('four-players', 'free-choice');
    const { secrecy } = screenOf(session, ['blue', 'yellow', 'green']);
    const whims = Random.seeded(1);
    let [lifter, lifts] = [null as string | null, 0];
    while (!session.history.at(-1)!.events.some(({ type }) => type === 'turn')) {
      const actor = session.game.actor(session.state);
      if (secrecy.call) {
        expect(secrecy.viewer).toBeNull();
        [lifter, lifts] = [secrecy.call.seat, lifts + 1];
        secrecy.lift();
      }
      expect(secrecy.viewer).toBe(actor === CHANCE || actor === 'red' ? null : lifter);
      expect([null, actor]).toContain(secrecy.viewer);
      playOn(session, whims);
      secrecy.follow();
    }
    // Each person's pairs, team and line-up, and ten tokens: less one if the last to line up is the first to hide.
    expect([35, 36]).toContain(lifts);
  });
});

describe('a screen of one’s own', () => {
  test('always shows one person their secrets, and a game of bots nobody’s', () => {
    const [alone, bots] = [duel(['yellow']), duel([])];
    for (const { play } of [alone, bots]) play(ATTACK);
    expect([alone.shows(), bots.shows()]).toEqual([
      ['yellow', null],
      [null, null],
    ]);
  });

  test('partners need no curtain', () => {
    const { shows } = screenOf(hallsSession('those-who-die', 'free-choice'), [
      'yellow-runner',
      'yellow-blocker',
    ]);
    expect(shows()).toEqual([expect.stringMatching(/^yellow-/), null]);
  });

  test('taking another seat over shows its secrets only through the curtain', () => {
    const people = ['yellow'];
    const { secrecy, shows } = duel(people);
    people[0] = 'blue';
    secrecy.hide();
    expect(shows()).toEqual([null, 'blue']);
  });

  test('an author’s playtest follows the seat in turn', () => {
    const { session, play } = stagedSession(DUEL);
    play(`${ATTACK}; card 3`);
    expect(screenOf(session, ['blue', 'yellow'], true).shows()).toEqual(['yellow', null]);
  });
});

test('the log tells a secret only to its owner, also when the referee corrects it', () => {
  const session = hallsSession('two-players', 'total-random');
  while (!session.history.at(-1)!.action?.startsWith('recruit')) session.roll();
  const { game, length } = session;
  const [first, second] = ['troll', 'wizard'].map((card) =>
    readAction(game, session.stateBefore(length - 1), `recruit ${card}`),
  );
  session.correct(length - 1, first);
  session.correct(length, second);
  const chronicle = new Chronicle(game);
  const logOf = (viewer: string | null) =>
    chronicle
      .lines(session.history, { entry: session.length, events: 0 }, viewer)
      .slice(-2)
      .map(({ text }) => text);
  expect(logOf('blue')).toEqual(['The referee corrects troll to wizard.', 'Chance picks Wizard for Blue.']);
  for (const other of ['yellow', null])
    expect(logOf(other)).toEqual([
      'The referee corrects a secret draw.',
      'Chance picks a character for Blue.',
    ]);
});
