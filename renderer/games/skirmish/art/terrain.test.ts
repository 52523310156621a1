import { expect, test } from 'vitest';
import { buildBoard } from '../../../../engine/skirmish/map/board';
import { stage, unstaged } from '../../../../engine/skirmish/testing/stage';
import { changesBetween } from './changes';
import { hangingOf } from './doors';
import { sceneryBeforePlay, sceneryInPlay } from './scenery';
import { Site } from './site';

const boardOf = (rows: string[], more = {}) => buildBoard({ id: 'map', name: 'Map', rows, ...more });

test('a door lies along its wall, and the leaves of a double door are hinged apart', () => {
  const site = new Site({ board: boardOf(['##+####', '+..#...', '#..+...', '#..+...', '#######']) });
  const hung = (column: number, row: number) => hangingOf(site, site.squareAt(column, row));
  expect([hung(2, 0), hung(0, 1), hung(3, 2), hung(3, 3)]).toEqual([
    { quarters: 0, isMirrored: false, isDouble: false },
    { quarters: 1, isMirrored: false, isDouble: false },
    { quarters: 1, isMirrored: false, isDouble: true },
    { quarters: 1, isMirrored: true, isDouble: true },
  ]);
});

test('only what has changed is painted again', () => {
  const scene = stage({ pieces: ['red:knight 1,1'], paint: { 'closed-door': '2,1' } });
  const site = (): Site => new Site(sceneryInPlay(scene.table, scene.state));
  const before = site();
  expect(changesBetween(before, site())).toEqual([]);
  scene.play('open 2,1');
  expect(changesBetween(before, site())).toEqual([{ x: 200, y: 100, width: 100, height: 100 }]);
});

test('the zones show from when they are settled until the first turn', () => {
  const sizes = ({ table, state }) => sceneryInPlay(table, state).zones!.map(({ cells }) => cells.length);
  expect([unstaged({}), unstaged({}).play('zone first'), stage()].map(sizes)).toEqual([[0, 0], [20, 20], []]);
});

test('before a game, a map shows the spots of its own objectives alone', () => {
  const board = boardOf(['....', '....', '....'], { strongholds: ['a1'], treasures: ['b2'], nodes: ['d3'] });
  const spots = (rules?) => {
    const { strongholds, tokens, ground } = sceneryBeforePlay(board, rules);
    return [strongholds!.length, tokens!.length, ground!.terrain.includes('node')];
  };
  expect(spots()).toEqual([1, 1, true]);
  expect(spots({ objective: 'stronghold', minors: ['mining'] })).toEqual([1, 0, true]);
  expect(spots({ objective: 'treasure-hunt', minors: [] })).toEqual([0, 1, false]);
});
