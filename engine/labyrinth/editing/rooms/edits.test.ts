import { freeze } from 'immer';
import { expect, test } from 'vitest';
import { cellNamed } from '../../../core/grid';
import { Random } from '../../../core/random';
import { shift } from '../../../editing/grid/motions';
import { spotOf } from '../../../editing/grid/spots';
import type { Twin } from '../../../generated/labyrinth';
import { roomChecks } from '../../checks/rooms';
import { readPlan, ROOM_GRID, writePlan } from '../../rooms/plan';
import { blankEpisode } from '../templates';
import { HALLS } from '../testing/drafts';
import { copied, dropped, lifted, moved } from './clips';
import { inventRoom } from './invent';
import { erased, mirroredPlan, painted, patchAround, withEdges } from './painting';
import { cellFor, cellsOf, planOf, SPREAD } from './spread';

const BARE = freeze(blankEpisode().pairs[0], true);
const at = (name: string, twin: Twin = 'clockwise'): number =>
  cellFor({ twin, square: cellNamed(ROOM_GRID, name) });
const from = (a: number, b: number) => shift('square', spotOf(SPREAD, a), spotOf(SPREAD, b));

test('a stroke changes only the room that it touches, and nothing between the rooms', () => {
  const pair = painted(BARE, [at('d3'), at('e3'), at('e3') + 1], 'lava');
  expect(pair.clockwise.plan[5]).toBe(' . . . L L ');
  expect(pair.counterClockwise).toBe(BARE.counterClockwise);
  expect(painted(BARE, [at('e3') + 1], 'lava')).toBe(BARE);
});

test('painting the gear moves it', () => {
  const { terrain } = planOf(painted(BARE, [at('c4'), at('d4')], 'gear'), 'clockwise');
  expect([terrain.indexOf('gear'), terrain.lastIndexOf('gear')]).toEqual([18, 18]);
});

test('mist lies over a terrain, and can be taken off it', () => {
  const pit = painted(BARE, [at('a1')], 'pit');
  const misty = painted(pit, [at('a1')], 'mist');
  expect(misty.clockwise).toEqual({ plan: pit.clockwise.plan, mist: ['a1'] });
  expect(erased(misty, [at('a1')], true)).toEqual(pit);
  expect(erased(misty, [at('a1')])).toEqual(BARE);
});

test('each twin has its own border, though the two face each other', () => {
  const gap = at('e3') + 1;
  const pair = withEdges(
    withEdges(BARE, [[at('e3'), gap]], 'slit'),
    [[gap, at('a3', 'counter-clockwise')]],
    'wall',
  );
  expect([pair.clockwise.plan[5], pair.counterClockwise.plan[5]]).toEqual([' . . . . .:', '|. . . . . ']);
});

test('walls and portcullises hold a fill back', () => {
  const pair = withEdges(withEdges(BARE, [[at('a1'), at('b1')]], 'gate'), [[at('a1'), at('a2')]], 'wall');
  expect(patchAround(pair, at('a1'))).toEqual([at('a1')]);
  expect(patchAround(pair, at('e5'))).toHaveLength(23);
});

test('a mirror reads each line of a plan backwards', () => {
  for (const { clockwise } of HALLS.pairs) {
    const backwards = clockwise.plan.map((line) => [...line].reverse().join(''));
    expect(writePlan(mirroredPlan(readPlan(clockwise))).plan).toEqual(backwards);
  }
});

test('a whole room is pasted with its border, and a part is moved without', () => {
  const pair = HALLS.pairs.find(({ clockwise }) => clockwise.mist)!;
  const whole = moved(copied(pair, cellsOf('clockwise')), from(at('a1'), at('a1', 'counter-clockwise')));
  expect(planOf(dropped(pair, whole), 'counter-clockwise')).toEqual(planOf(pair, 'clockwise'));

  const { clip, rest } = lifted(withEdges(BARE, [[at('a2'), at('b2')]], 'gate'), [at('a2'), at('b2')]);
  const { plan } = dropped(rest, moved(clip, from(at('a2'), at('c4')))).clockwise;
  expect([plan[3], plan[7]]).toEqual(['|. . . . .|', '|. . .#G .|']);
});

test('made-up rooms are valid, have their obstacle, and differ', () => {
  const plans = [1, 2, 3, 4].map((seed) => inventRoom(Random.seeded(seed), 'water'));
  for (const plan of plans) {
    expect(roomChecks(plan).filter(({ passed }) => !passed)).toEqual([]);
    expect(plan.terrain).toContain('water');
  }
  expect(new Set(plans.map(({ edges }) => edges.join())).size).toBe(plans.length);
});
