import { expect, test } from 'vitest';
import { concealed } from '../../../../engine/skirmish/secrets';
import { stage } from '../../../../engine/skirmish/testing/stage';
import { rowByRow, whatIsAround, whatIsOn } from '../../../board/words/board-words';
import { boardWords } from './board-words';

const scene = stage({
  rows: ['#####', '#...#', '#...#', '#####'],
  pieces: ['red:ann 1,1 south stun=1', 'blue:bob 2,2'],
});
const { table } = scene;
const ann = scene.cell('1,1');

test('a character is told with its facing and counters, and all eight neighbours', () => {
  const words = boardWords(scene);
  expect(whatIsOn(words, ann)[1]).toMatch(/^Ann: facing south, Tuf \d+ of \d+, Stun 1\b/);
  expect(whatIsAround(words, ann)).toHaveLength(8);
  expect(whatIsAround(words, ann)[3]).toMatch(/^South-east, c3: bob, floor\.$/i);
  expect(rowByRow(words)[0]).toBe('a1 to e1: wall.');
});

test('only the attacker is told who the runner is', () => {
  const state = { ...scene.state, runner: scene.indexOf('red:ann'), attacker: 0 };
  const toldTo = (side: number): string =>
    whatIsOn(boardWords({ table, state: concealed(state, side) }), ann).join();
  expect(toldTo(0)).toContain('Runner');
  expect(toldTo(1)).not.toContain('Runner');
});
