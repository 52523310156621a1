import { expect, test } from 'vitest';
import { concealed } from '../../../../engine/labyrinth/secrets';
import { FACE_DOWN, stage, type Staging } from '../../../../engine/labyrinth/testing/stage';
import {
  cellCalled,
  rowByRow,
  whatIsAround,
  whatIsOn,
  whereEverythingIs,
} from '../../../board/words/board-words';
import { boardWords } from './board-words';
import { Lie } from './lie';

const [BLUE, YELLOW] = [0, 1];

function seenBy(viewer: number, staging: Staging) {
  const scene = stage(staging);
  const { table, state } = scene;
  const words = boardWords({ table, state: concealed(table, state, viewer) }, new Lie(table));
  return { scene, words, all: JSON.stringify([whereEverythingIs(words), rowByRow(words)]) };
}

test('sides are named as they lie on the screen, where a tall board is on its side', () => {
  const { scene, words } = seenBy(BLUE, {
    tokens: ['blue:warrior 2,2 +sword', 'yellow:troll 2,1'],
    paint: { gate: '2,2:north', pit: '3,2' },
  });
  const cell = cellCalled(words, scene.named('2,2'));
  expect(words.grid.width).toBe(scene.table.board.grid.height);
  expect(whatIsOn(words, cell).slice(0, 2)).toEqual([
    scene.named('2,2: floor, a portcullis east.'),
    expect.stringMatching(/^Blue Warrior: carries .*Sword\.$/),
  ]);
  expect(whatIsAround(words, cell).slice(1, 3)).toEqual([
    scene.named('East, behind a portcullis, 2,1: Yellow Troll, floor.'),
    scene.named('South, 3,2: pit.'),
  ]);
});

test('the words are the same whatever another seat has hidden, and tell its owner', () => {
  const hiding = (card: string): Staging => ({
    tokens: ['blue:warrior 7,7', `yellow:${card} in 1`],
    rooms: { 1: FACE_DOWN },
  });
  expect(seenBy(BLUE, hiding('goblin')).all).toBe(seenBy(BLUE, hiding('sword')).all);
  expect(seenBy(BLUE, hiding('goblin')).all).toContain('A face-down token of Yellow’s');
  expect(seenBy(YELLOW, hiding('goblin')).all).toContain('Yellow Goblin: face down, in room 1');
});
