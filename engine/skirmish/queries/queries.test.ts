import { describe, expect, test } from 'vitest';
import { topFrame } from '../rules/play';
import { type Scene, stage } from '../testing/stage';
import { answerByOrder, facingKey, luckKey, type Order, reactionKey } from './orders';
import { whyNotDeed, whyNotThere } from './refusals';
import { routesOf } from './routes';
import { sightLinesOf } from './sight';
import { featsOf } from './standings';

/** The least Endurance for each square, by trying every move that the rules offer. */
function cheapestByPlaying(scene: Scene, id: string): Map<number, number> {
  const [costs, seen, { endurance }] = [new Map<number, number>(), new Set<string>(), scene.piece(id)];
  const queue = ['step', 'walk', 'run'].map((pace) => scene.fork().play(pace));
  for (const trial of queue) {
    const { at, endurance: left } = trial.state.pieces[scene.indexOf(id)];
    const frame = topFrame(trial.state)!;
    const key = `${at} ${left} ${frame.kind === 'move' && frame.move.left}`;
    if (frame.kind !== 'move') costs.set(at, Math.min(costs.get(at) ?? Infinity, endurance - left));
    else if (!seen.has(key)) queue.push(...trial.options.map((option) => trial.fork().play(option)));
    seen.add(key);
  }
  costs.delete(scene.state.pieces[scene.indexOf(id)].at);
  return costs;
}

describe('routes', () => {
  test.each(['human', 'fae', 'beast'])('of a %s reach what the rules allow, as cheaply as can be', (race) => {
    const scene = stage({
      rows: ['..#.....', '.o#.cX..', '.oo.....', '..+.....', '........'],
      levels: { 1: '4,4 5,4' },
      pieces: [`red:ann 1,0 ${race}`, 'red:pal 0,1', 'blue:bob 1,3'],
    });
    const routes = routesOf(scene);
    const costs = new Map([...routes].map(([cell, { endurance }]) => [cell, endurance]));
    expect(costs).toEqual(cheapestByPlaying(scene, 'red:ann'));
    for (const [cell, { actions }] of routes) {
      const walked = scene.fork().play(actions.map(scene.game.write).join(';'));
      expect([walked.view.decision?.kind, walked.state.pieces[0].at]).toEqual(['act', cell]);
    }
  });

  test('go round a hazard even at a dearer pace, and name one that cannot be avoided', () => {
    const scene = stage({ rows: ['.!..', '.#..', '....'], pieces: ['red:ann 0,0', 'blue:bob 3,2'] });
    expect(routesOf(scene).get(scene.cell('2,0'))).toMatchObject({ pace: 'run', perils: [] });
    expect(routesOf(scene.play('walk')).get(scene.cell('2,0'))!.perils).toMatchObject([{ kind: 'hazard' }]);
  });
});

test('lines of sight carry the cover of the worked example', () => {
  const pieces = ['red:ann 0,0', 'blue:a 4,0', 'blue:b 4,1', 'blue:c 4,2'];
  const lines = sightLinesOf(stage({ pieces, paint: { wall: '2,0' } }), 0);
  expect(lines.map(({ enemy, cover }) => [enemy, cover])).toEqual([
    [2, 'partial'],
    [3, 'none'],
  ]);
});

test('a refusal names its cause', () => {
  const scene = stage({ pieces: ['red:ann 1,1 blade endurance=3', 'blue:bob 3,1'] });
  const why = (): string | null => whyNotDeed(scene, { type: 'attack', piece: 0, weapon: 0 });
  expect(why()).toMatch(/in reach/);
  scene.move('step', '2,1');
  expect(why()).toBeNull();
  expect(whyNotThere(scene, scene.cell('2,2'))).toBe('Ann has already moved.');
  scene.play('attack blade; target blue:bob; 1');
  expect(why()).toMatch(/Already used|It costs/);
});

describe('standing orders', () => {
  const answered = (scene: Scene, orders: Record<string, Order>): string | null => {
    const action = answerByOrder(scene, orders);
    return action && scene.game.write(action);
  };

  test('answer a window only when no reaction in it is left to ask about', () => {
    const scene = stage({ pieces: ['red:ann 1,1 blade', 'blue:bob 2,1 blade parry dodge'] });
    scene.play('attack blade; target blue:bob');
    const [parry, dodge] = ['parry', 'dodge'].map((ability) => reactionKey(scene.table, 1, ability));
    expect(answered(scene, {})).toBeNull();
    expect(answered(scene, { [parry]: 'never' })).toBeNull();
    expect(answered(scene, { [parry]: 'never', [dodge]: 'never' })).toBe('pass');
    expect(answered(scene, { [dodge]: 'always' })).toBe('react blue:bob dodge');
  });

  test.each([
    ['luck=1', '', '2', 'luck'],
    ['luck=1', '', '9', 'pass'],
    ['', 'luck=1', '2', 'pass'],
    ['', 'luck=1', '9', 'luck'],
  ])('spend Luck only on a die that went against its holder (%s, %s, %s)', (ann, bob, die, answer) => {
    const scene = stage({ pieces: [`red:ann 1,1 blade ${ann}`.trim(), `blue:bob 2,1 ${bob}`.trim()] });
    scene.play(`attack blade; target blue:bob; ${die}`);
    expect(answered(scene, { [luckKey(scene.table, ann ? 0 : 1)]: 'always' })).toBe(answer);
  });

  test('face the nearest enemy in sight before a nearer one behind a wall', () => {
    const pieces = ['red:ann 1,1', 'blue:hidden 3,1', 'blue:seen 1,6'];
    const scene = stage({ pieces, paint: { wall: '2,0 2,1 2,2' } }).play('hold');
    expect(answered(scene, {})).toBeNull();
    expect(answered(scene, { [facingKey(0)]: 'always' })).toBe('face south');
  });
});

test('feats count only the try of a Fork that was kept', () => {
  const scene = stage({ pieces: ['red:ann 1,1 blade fork=1', 'blue:bob 2,1', 'blue:cat 2,2'] });
  scene.play('attack blade; target blue:bob; target blue:cat; 9 5; 1; target blue:bob');
  expect(featsOf(scene.table, scene.events)[0]).toEqual({ attacks: 1, hits: 1, injuries: 1, defeats: 0 });
});
