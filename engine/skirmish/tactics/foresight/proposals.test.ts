import { expect, test } from 'vitest';
import { type Scene, stage, type Staging } from '../../testing/stage';
import { hintIn, playOn } from '../testing/bot-play';

/** Blue holds the Stronghold in the east. An ore node stands in the west room. */
const KEEP: Staging = {
  rows: ['############', '#...###....#', '#..........#', '#...###....#', '############'],
  ...{ strongholds: '8,2', nodes: '1,1', turn: 6 },
  rules: { objective: 'stronghold', minors: ['mining'] },
};

function proposalsIn({ game, state }: Scene): string[][] {
  const options = game.options(state);
  const effort = { ...game.tactics.effortFor(state, options)!, widest: Infinity };
  return game.tactics.propose!(state, options, effort)!.map(({ actions }) => actions.map(game.write));
}

test('each proposal is a whole move, and they serve different ends', () => {
  const position = (): Scene => stage({ ...KEEP, pieces: ['red:a 4,2', 'blue:b 10,1'] });
  const columns = proposalsIn(position()).map((actions) => {
    const scene = position().play(actions.join('; '));
    expect(scene.view.decision?.kind).not.toBe('move');
    return parseInt(scene.piece('red:a').at!);
  });
  expect(columns[0]).toBeGreaterThan(6);
  expect(Math.min(...columns)).toBeLessThan(4);
});

test('strong ends its move on the square that its hint names', () => {
  const scene = stage({ ...KEEP, pieces: ['red:a 4,2', 'blue:b 10,1'] });
  const { tile } = hintIn(scene);
  playOn(scene, 'strong');
  expect(scene.piece('red:a').at).toBe(scene.located(tile!));
});

test('play-outs begin once few activations are left, and before the last turn only for a move', () => {
  const effortIn = ({ game, state }: Scene) => game.tactics.effortFor(state, game.options(state));
  const pieces = ['red:a 5,2', 'red:b 2,2', 'blue:c 10,1', 'blue:d 10,3'];
  expect(effortIn(stage({ ...KEEP, pieces, turn: 1 }))).toBeNull();
  expect(effortIn(stage({ ...KEEP, pieces, turn: 5 }))?.horizons).toEqual([0, 1]);
  expect(effortIn(stage({ ...KEEP, pieces, turn: 5 }).play('step; to 6,2'))).toBeNull();
});
