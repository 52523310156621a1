import { expect, test } from 'vitest';
import { CHANCE } from '../../core/game';
import type { ExpeditionGame } from '../game';
import type { Step } from '../map/routes';
import type { State } from '../state';
import type { ExpeditionEvent } from '../events';
import { gifted, type Sketch } from '../testing/episodes';
import { annAttacks, annSetsOut, wolfRolls } from '../testing/scenes';
import type { Trial } from '../testing/trial';
import { oddsFor, testOutlook } from './odds';
import { previewStep } from './step-preview';

/** The chance that the next test passes, by trying every roll and every decision in the engine itself. */
function byTrying(game: ExpeditionGame, state: State, spends: boolean): number {
  const options = game.options(state).filter(({ type }) => spends || type === 'die' || type === 'accept');
  const chances = options.map((option) => {
    const [next, events] = [game.clone(state), [] as ExpeditionEvent[]];
    game.apply(next, option, events);
    const result = events.find((event) => event.type === 'test-result');
    return result ? Number(result.passed) : byTrying(game, next, spends);
  });
  return state.actor === CHANCE
    ? chances.reduce((sum, each) => sum + each) / chances.length
    : Math.max(...chances);
}

const tried = ({ game, state }: Trial) => ({
  plain: expect.closeTo(byTrying(game, state, false), 9),
  withEnergy: expect.closeTo(byTrying(game, state, true), 9),
});

test('two dice without energy', () => {
  const ways = [1, 2, 3, 7, 9, 12, 13].map((needed) => Math.round(oddsFor(needed, 0).withEnergy * 36));
  expect(ways).toEqual([36, 36, 35, 21, 10, 1, 0]);
});

test.each([
  [7, 1],
  [9, 2],
  [12, 2],
  [13, 2],
  [14, 1],
])('the odds against %i with %i energy are those of the best play', (rating, energy) => {
  const game = annAttacks({ wolf: { rating } }, `set ann energy ${energy}`);
  expect(testOutlook(game.position)!.odds).toEqual(tried(game));
});

test('the odds follow a test as it goes, and foretell each way of spending', () => {
  const failing = () => annAttacks({ wolf: { rating: 11 } }, 'set ann energy 3').play('2, 5');
  const outlook = testOutlook(failing().position)!;
  expect(outlook.odds).toEqual(tried(failing()));
  expect(outlook.afterReroll(2)).toEqual(tried(failing().play('reroll 2')));
  expect(outlook.afterReroll(5)).toEqual(tried(failing().play('reroll 5')));
  expect(outlook.afterBoost()).toEqual(tried(failing().play('boost')));
  expect(testOutlook(failing().play('accept').position)).toBeNull();
});

const plus = (amount: number) => ({ type: 'test-bonus', amount }) as const;
const skill = { type: 'stat', stat: 'skill', amount: 2 } as const;

test.each([plus(2), { type: 'reroll-test' } as const])('the odds foretell a power with $type', (effect) => {
  const ann = gifted('test', effect, { cost: { energy: 1 } });
  const failing = () => annAttacks({ ann, wolf: { rating: 11 } }, 'set ann energy 3').play('2, 5');
  const [power] = failing().position.table.cards[0].powers;
  expect(testOutlook(failing().position)!.afterPower(power)).toEqual(
    tried(failing().play(`use ${power.id}`)),
  );
});

test.each<[string, Sketch]>([
  ['skill', { ann: { skill: 2 } }],
  ['a standing bonus', { ann: gifted('always', plus(1), { conditions: [{ type: 'enemy', kind: 'easy' }] }) }],
  ['a bonus on attacking', { ann: gifted('attacking', plus(2)) }],
  ['skill gained on attacking', { ann: gifted('attacking', skill) }],
  ['a bonus after the roll', { ann: gifted('test', plus(2)) }],
  ['the enemy’s hindrance', { wolf: gifted('test', plus(-2)) }],
  ['the enemy’s standing rating', { wolf: gifted('always', { type: 'stat', stat: 'rating', amount: 2 }) }],
  ['a free reroll', { ann: gifted('test', { type: 'reroll-test' }) }],
])('the forecast of an attack counts %s', (_, sketch) => {
  const game = annSetsOut(sketch, 'move wolf f1, set ann energy 1');
  const step = game.game
    .options(game.state)
    .find((option) => game.game.write(option) === 'move 2 f1') as Step;
  const { test: forecast } = previewStep(game.position, step).attack!;
  const expected = tried(game.play('move 2 f1'));
  expect(forecast).toMatchObject(expected);
  expect(testOutlook(game.position)!.odds).toEqual(expected);
});

test('the forecast of a defence counts the attacker’s powers', () => {
  const game = wolfRolls({
    mode: 'versus',
    tokens: { d1: 'settlement' },
    wolf: gifted('attacking', plus(-1)),
  }).play('4');
  const { attack } = previewStep(game.position, game.game.options(game.state)[0] as Step);
  expect(attack!.test).toMatchObject(tried(game.play('move 4 d1')));
});
