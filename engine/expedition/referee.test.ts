import { describe, expect, test } from 'vitest';
import { gifted, gold, power } from './testing/episodes';
import { annAttacks, annSetsOut } from './testing/scenes';
import { trial } from './testing/trial';

const ann = { ...gifted('hit', gold()), items: [{ ...power('hit', gold(), { id: 'net' }), price: 3 }] };
const scene = () => trial({ ann, tokens: { c1: 'ruin' } }, 'move bob b1, move cat safe');

describe('changes', () => {
  test.each<[string, string, string, object]>([
    ['move ann e1', 'moves Ann to e1', 'ann', { at: 'e1' }],
    ['  MOVE   Ann  E1 ', 'moves Ann to e1', 'ann', { at: 'e1' }],
    ['move ann l1', 'moves Ann to l1', 'ann', { at: 'safe' }],
    ['move cat outpost', 'moves Cat to the outpost', 'cat', { at: 'outpost' }],
    ['move bob safe', 'moves Bob to safety', 'bob', { at: 'safe' }],
    ['move bob out', 'takes Bob out of the game', 'bob', { at: 'out', health: 0 }],
    ['move wolf l1', 'moves Wolf to l1', 'wolf', { at: 'l1' }],
    ['add lich e1', 'brings in Lich', 'lich', { at: 'e1', health: 2 }],
    ['add minion e1', 'brings in a minion', 'minion-1', { at: 'e1' }],
    ['set ann gold 7', 'sets Ann’s gold to 7', 'ann', { gold: 7 }],
    ['set ann experience 2', 'sets Ann’s experience to 2', 'ann', { experience: 2 }],
    ['set ann energy 3', 'sets Ann’s energy to 3', 'ann', { energy: 3 }],
    ['set bob health 0', 'sets Bob’s health to 0', 'bob', { at: 'out' }],
    ['set ann max-health 2', 'sets Ann’s maximum health to 2', 'ann', { health: 2, maxHealth: 2 }],
    ['set ann max-energy 9', 'sets Ann’s maximum energy to 9', 'ann', { maxEnergy: 9 }],
    ['set ann skill -2', 'sets Ann’s skill to -2', 'ann', { skill: -2 }],
    ['set wolf damage 4', 'sets Wolf’s damage to 4', 'wolf', { damage: 4 }],
    ['set wolf rating 12', 'sets Wolf’s rating to 12', 'wolf', { rating: 12 }],
    ['set wolf dice 0', 'sets Wolf’s dice to 0', 'wolf', { dice: 0 }],
    ['set wolf stunned 1', 'stuns Wolf', 'wolf', { stunned: true }],
    ['give ann net', 'gives Net to Ann', 'ann', { powers: ['knack', 'net'], gold: 0 }],
    ['take ann knack', 'takes Knack from Ann', 'ann', { powers: [] }],
  ])('%s', (change, words, unit, after) => {
    const game = scene().referee(change);
    expect([game.log[0], game.unit(unit)]).toMatchObject([`The referee ${words}.`, after]);
  });

  test('tokens are placed, replaced and removed, whatever the supply', () => {
    const game = trial({ tokens: { c1: 'ruin', d1: 'ruin' }, rules: { supply: { portal: 0 } } });
    game.referee('token b1 portal, token c1 hazard, token d1 none');
    expect([game.view.tokens, game.view.supply.portal]).toEqual([{ b1: 'portal', c1: 'hazard' }, 0]);
  });

  test('the round changes, and a stun keeps its length', () => {
    const game = trial({}, 'set wolf stunned 1, round 9');
    expect([game.view.round, game.unit('wolf').stunned, game.unit('ann').stunned]).toEqual([9, true, false]);
    expect(game.referee('set wolf stunned 0').unit('wolf').stunned).toBe(false);
  });

  test('the movement dice are turned, or those of a test, which may then pass', () => {
    expect(annSetsOut({}).referee('dice 6 5').options).toEqual(['move 5 i1', 'move 6 j1']);
    expect(annAttacks({}, 'set ann energy 1').play('1, 1').referee('dice 3 4').unit('wolf').health).toBe(1);
  });

  test('a stat that is held at its floor shows the value that was set', () => {
    const weak = gifted('always', { type: 'stat', stat: 'damage', amount: -9 });
    expect(trial({ ann: weak }, 'set ann damage 2').unit('ann').damage).toBe(2);
  });

  test('a champion who was out comes back with 1 health', () => {
    expect(trial({}, 'move ann out, move ann b1').unit('ann')).toMatchObject({ at: 'b1', health: 1 });
  });

  test('a change can end the game', () => {
    expect(scene().referee('move ann safe, move bob safe').state.outcome).toBe('victory');
  });

  test('a step is over if its mover or its target is moved in the middle of it', () => {
    expect(annAttacks({}).referee('move ann out').view).toMatchObject({ round: 2, test: null });
    expect(annAttacks({}).referee('move wolf out').play('6, 6').unit('ann')).toMatchObject({
      at: 'f1',
      gold: 0,
    });
    const crossing = annSetsOut({ tokens: { e1: 'hazard' } })
      .play('move 2 f1')
      .referee('move ann a1');
    expect(crossing.play('6, 6').unit('ann').at).toBe('a1');
  });
});

describe('refusals', () => {
  function expectRefused({ game, state }: ReturnType<typeof trial>, change: string, reason: string): void {
    const [before, events] = [JSON.stringify(state), []];
    expect(game.referee(state, change, events)).toContain(reason);
    expect([JSON.stringify(state), events]).toEqual([before, []]);
  }

  test.each([
    ['', 'A referee can move, add, set, give, take, token, dice or round.'],
    ['constructor', 'A referee can'],
    ['move', 'There is no piece “” in the game.'],
    ['move ogre e1', 'There is no piece “ogre”'],
    ['move ann', 'That is not a tile.'],
    ['move ann a2', 'a2 is not a tile.'],
    ['move ann zz99', 'zz99 is not a tile.'],
    ['move ann b1', 'Bob stands on b1'],
    ['move ann outpost', 'Ann is there already.'],
    ['move wolf safe', 'An enemy is either on the map or out.'],
    ['add dragon e1', 'There is no enemy “dragon”'],
    ['add wolf e1', 'Wolf is in the game already.'],
    ['add ann e1', 'Ann is in the game already.'],
    ['add ogre b1', 'Bob stands on b1'],
    ['set ann health 6', 'from 0 to 5'],
    ['set ann gold -1', 'from 0 to 9999'],
    ['set ann gold 1.5', 'a whole number'],
    ['set ann skill', 'from -12 to 12'],
    ['set wolf gold 1', 'from 0 to 0'],
    ['set cat health 1', 'Cat has left the map.'],
    ['set ann luck 1', 'A piece has health, energy'],
    ['set ann stunned 2', 'from 0 to 1'],
    ['give bob net', 'Bob’s card has no “net”.'],
    ['give ann knack', 'Ann already has Knack.'],
    ['take ann net', 'Ann does not have Net.'],
    ['token a1 ruin', 'only on plain tiles'],
    ['token e1 none', 'There is no token on e1.'],
    ['token e1 castle', 'A token is dungeon,'],
    ['dice 3', 'No dice lie on the table'],
    ['round 101', 'from 1 to 100'],
  ])('“%s”: %s', (change, reason) => expectRefused(scene(), change, reason));

  test('dice must fit what lies on the table', () => {
    expectRefused(annSetsOut({}), 'dice 7', 'from 1 to 6');
    expectRefused(annSetsOut({}), 'dice', 'Name from 1 to 6 dice.');
    expectRefused(annAttacks({}, 'set ann energy 1').play('1, 1'), 'dice 6', 'A test has 2 dice.');
  });

  test('a finished game stays finished', () => {
    expectRefused(scene().referee('move ann out, move bob out'), 'move ann a1', 'The game is over.');
  });
});
