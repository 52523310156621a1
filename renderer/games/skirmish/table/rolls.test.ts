import { expect, test } from 'vitest';
import { type Scene, stage } from '../../../../engine/skirmish/testing/stage';
import { latestRolls, rollOf } from './rolls';

function shown({ table, events }: Scene): string[] {
  const { heading, rolls } = latestRolls(table, events);
  const sums = rolls.map((event) => {
    const { die, bonuses, total, mark, verdict } = rollOf(table, event)!;
    return `${die} ${bonuses} = ${total}, ${mark.name} ${mark.amount} (${mark.makeUp}): ${verdict}`;
  });
  return [heading, ...sums.map((sum) => sum.replaceAll('\u00a0', ' '))];
}

test('the rolls of a strike stay in sight with their sums, until the next strike begins', () => {
  const scene = stage({ pieces: ['red:ann 1,1 5-of-swords blade', 'blue:bob 2,1 blade injuries=1 hex=1'] });
  scene.play('attack blade; target blue:bob; 6 3').finish().until('blue:bob');
  expect(shown(scene)).toEqual([
    'Ann against Bob',
    '6 +1 Att +2 weapon = 9, Def 4 (6 −2 Hex): Hit',
    '3 +2 Str +2 weapon = 7, Armor 4 (5 −1 for injuries): 1 injury',
  ]);
  expect(shown(scene.play('attack blade; target red:ann'))).toEqual(['Bob against Ann']);
});

test('an injury that a hit deals by itself leaves the roll to hit in sight', () => {
  const scene = stage({ pieces: ['red:ann 1,1 embloody', 'blue:bob 3,1'] });
  expect(shown(scene.play('use embloody; target blue:bob; 9'))).toEqual([
    'Ann against Bob',
    expect.stringMatching(/Hit$/),
  ]);
});
