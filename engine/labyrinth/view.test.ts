import { expect, test } from 'vitest';
import { readPlan, signPlace, turnedPlan } from './rooms/plan';
import { FACE_DOWN, type Scene, stage } from './testing/stage';

/** In room 1, whose squares have the layout's own coordinates. */
function signAt({ view }: Scene, x: number, y: number, side?: number): string {
  const { line, column } = signPlace(5 * y + x, side);
  return view.rooms[0].plan![line][column];
}

test('a room’s plan and mist turn with it, and a face-down room has neither', () => {
  const scene = stage({
    tokens: ['blue:thief 2,2', 'yellow:troll 0,19'],
    rooms: { 8: FACE_DOWN },
    paint: { gear: '2,2', pit: '1,0', mist: '1,0', wall: '1,0:north', gate: '1,1:east' },
  });
  const before = readPlan({ plan: [...scene.view.rooms[0].plan!] });
  expect([signAt(scene, 1, 0), signAt(scene, 1, 0, 3)]).toEqual(['O', '-']);
  expect(scene.view.rooms[7]).toMatchObject({ plan: null, mist: [] });

  scene.play('rotate blue:thief; at room 1 clockwise');
  expect([signAt(scene, 4, 1), signAt(scene, 4, 1, 0)]).toEqual(['O', '|']);
  expect(readPlan({ plan: [...scene.view.rooms[0].plan!] })).toEqual(turnedPlan(before, 1));
  expect(scene.view.rooms[0].mist).toEqual([scene.named('4,1')]);
  expect(scene.view.seats[1].line).toContain(scene.named('0,-1'));
});

test('a plan shows a portcullis as open once it is broken', () => {
  const scene = stage({ tokens: ['blue:warrior 1,1', 'yellow:troll 0,19'], paint: { gate: '1,1:east' } });
  expect(signAt(scene, 1, 1, 0)).toBe('#');
  scene.play('break-gate blue:warrior; at 2,1');
  expect(signAt(scene, 1, 1, 0)).toBe(' ');
});
