import { expect, test } from 'vitest';
import { Random } from '../../core/random';
import { gameOf } from '../tactics/testing/bot-play';
import { stage, unstaged } from '../testing/stage';
import { SAMPLE_EVENTS } from '../testing/sample-events';

const PAIR = ['red:knight 1,1 5-of-swords blade shield', 'blue:mage 2,1 staff heal dodge'];

test('every kind of event has a sentence, but for those that another tells of', () => {
  const { game } = stage({ pieces: PAIR });
  const told = SAMPLE_EVENTS.map((event) => [event.type, game.describe(event)] as const);
  expect(told.filter(([, text]) => text === null).map(([type]) => type)).toEqual([
    'phase',
    'passed',
    'decided',
    'area',
  ]);
  const isSound = (text: string): boolean =>
    /^[A-Z].*\.$/.test(text) && !/undefined|null|NaN|red:|blue:/.test(text);
  expect(told.filter(([, text]) => text !== null && !isSound(text))).toEqual([]);
});

test('the log explains each sum of an attack', () => {
  const scene = stage({ pieces: PAIR }).play('attack blade; target blue:mage; react blue:mage dodge; 6 7');
  expect(scene.log.slice(-6)).toEqual([
    'Knight attacks Mage with the Blade.',
    'Mage reacts with Dodge.',
    'Mage gets Def +2.',
    'A hit on Mage: die 6 + 1 Att + 2 weapon = 9, against Def 8 (6 Def + 2 Dodge).',
    'Injury roll: die 7 + 2 Str + 2 weapon = 11, against Armor 5. A margin of 6: 2 injuries.',
    'Mage takes 2 injuries.',
  ]);
});

test('the Stronghold goes by the map’s name for it, if it has one', () => {
  const game = gameOf('small-change');
  const naming = (at: string): string | null => game.describe({ type: 'stronghold', seat: 'blue', at });
  expect(naming('i6')).toBe('Blue names the room “Strongroom” as the Stronghold.');
  expect(stage({ pieces: PAIR }).game.describe({ type: 'stronghold', seat: 'blue', at: 'b2' })).toBe(
    'Blue names the room round b2 as the Stronghold.',
  );
});

test('whoever may react has been told of a Fork’s second enemy, and of the weapon that retaliates', () => {
  const forking = stage({ pieces: ['red:ann 1,1 blade fork=1', 'blue:bea 2,1 dodge', 'blue:cat 2,2'] });
  expect(forking.play('attack blade; target blue:bea; target blue:cat').log).toContain(
    'Ann forks it to Cat.',
  );
  const duel = stage({ pieces: ['red:ann 1,1 blade dodge', 'blue:bea 2,1 blade dagger retaliate'] });
  duel.play('attack blade; target blue:bea; 2; react blue:bea retaliate; with dagger');
  expect(duel.log).toContain('Bea chooses “Dagger”.');
});

test('an attack on a door says so', () => {
  const scene = stage({ pieces: [PAIR[0]], paint: { 'closed-door': '2,1' } }).play('attack blade; at 2,1');
  expect(scene.log.at(-1)).toBe('Knight attacks the door on 2,1 with the Blade.');
});

test.each([
  [
    ['......', '......'],
    ['west', 'east'],
  ],
  [
    ['..', '..', '..', '..', '..', '..'],
    ['north', 'south'],
  ],
])('the ends of a board are named by the compass', (rows, names) => {
  const { game } = unstaged({ rows });
  expect(
    (['first', 'second'] as const).map((end) => game.describe({ type: 'zone', seat: 'blue', end })),
  ).toEqual(names.map((name) => `Blue defends the ${name} end.`));
});

test('the defender reads the same words whoever the runner is, until the end tells', () => {
  const rows = ['########', '#......#', '#......#', '#......#', '########'];
  const pieces = ['red:hare 1,1', 'red:fox 1,2', 'blue:hound 6,1'];
  const [hare, fox] = ['red:hare', 'red:fox'].map((runner) => {
    const scene = unstaged({ rows, pieces, rules: { turns: 1 } });
    const { game, state, events } = scene;
    const [whims, seen] = [Random.seeded(1), [] as string[]];
    while (scene.actor !== null) {
      if (scene.view.decision?.kind === 'runner') scene.play(`pick ${runner}`);
      else if (scene.view.decision?.kind === 'act') scene.finish();
      else scene.play(whims.pick(scene.options));
      if (scene.actor !== null) seen.push(game.prompt(state), ...game.depict(game.view(state, 'blue')));
    }
    const logOf = (seat: string): string[] =>
      game.witnessed!(events, seat).flatMap((event) => game.describe(event) ?? []);
    return { seen, blue: logOf('blue'), red: logOf('red') };
  });
  expect(hare.seen).toEqual(fox.seen);
  expect(hare.blue.slice(0, -1)).toEqual(fox.blue.slice(0, -1));
  expect(hare.blue).toContain('Red secretly names a runner.');
  expect(hare.red).toContain('Red secretly names Hare as the runner.');
  expect(fox.blue.at(-1)).toMatch(/^The runner was Fox\./);
});
