import { expect, test } from 'vitest';
import { trial } from '../../../../engine/expedition/testing/trial';
import {
  cellCalled,
  rowByRow,
  whatIsAround,
  whatIsOn,
  whereEverythingIs,
} from '../../../board/words/board-words';
import { boardWords } from './board-words';

const { game, view } = trial(
  { grid: 'hex', rows: ['S...T', '.2.E#'], walls: [['b1', 'c1']], links: [['a2', 'd1']] },
  'move ann b1, token c1 hazard',
);
const words = boardWords(game.table, view);
const ann = cellCalled(words, ' B1');

test('a hex is told with its walls, its piece and its neighbours', () => {
  expect(whatIsOn(words, ann)).toEqual([
    'b1: road, a wall east.',
    expect.stringMatching(/^Ann: \d of \d health/),
  ]);
  expect(whatIsAround(words, ann)).toEqual([
    'East, behind a wall, c1: hazard, road.',
    'South-east, b2: perilous terrain 2.',
    'South-west, a2: a link to d1, road.',
    'West, a1: entry.',
  ]);
});

test('the lists place every unit and token, and the rows every cell', () => {
  const lists = new Map(whereEverythingIs(words).map(({ heading, placings }) => [heading, placings]));
  expect(lists.get('Champions')).toMatchObject([{ cells: [ann] }]);
  expect(lists.get('Tokens')).toEqual([{ text: 'Hazard', cells: [ann + 1] }]);
  expect(lists.get('Ground')!.flatMap(({ cells }) => cells)).toHaveLength(game.table.board.names.length);
  expect(rowByRow(words)[0]).toBe(
    'a1: entry. b1: Ann, road, a wall east. c1: hazard, road, a wall west. d1: a link to a2, road. e1: target.',
  );
});
