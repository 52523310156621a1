// The worked examples of the rules, in their order. The dice are those that the examples name.
import { expect, test } from 'vitest';
import type { Battlegroup, Value } from '../generated/skirmish';
import { battlegroupProblems } from './content/legality';
import { settleRules } from './content/rules';
import { totalOf } from './events';
import { buildBoard } from './map/board';
import { type Scene, type Scenery, stage, WARS } from './testing/stage';
import { characterWritten } from './testing/staged-table';

const KNIGHT = 'human 5-of-swords blade shield chain power-attack parry shrug';
const MAGE = 'orc 4-of-rods staff+frost cloth-armor static-jolt heal';

const duel = (knight = '', mage = ''): string[] => [
  `red:knight 1,1 ${KNIGHT} ${knight}`.trim(),
  `blue:mage 2,1 ${MAGE} ${mage}`.trim(),
];

function problemsOf(pointLimit: number, values: Value[], ...characters: string[]): string[] {
  const group: Battlegroup = {
    ...{ id: 'group', name: 'Group', values },
    characters: characters.map((parts, nth) => characterWritten(WARS, `red:${'abc'[nth]} reserve ${parts}`)),
  };
  return battlegroupProblems(WARS, settleRules({ pointLimit }), group, '').map(({ code }) => code);
}

const sums = (scene: Scene): number[] => [
  totalOf(scene.last('hit-roll').attack),
  totalOf(scene.last('injury-roll').pow),
];

test('1. the Knight costs 52, and his Blade attacks at +3 with Pow 4', () => {
  const scene = stage({ pieces: duel() });
  expect(problemsOf(250, ['chivalry', 'mysticism'], KNIGHT, MAGE)).toEqual([]);
  expect(scene.piece('red:knight')).toMatchObject({
    points: 52,
    stats: { def: 5, armor: 7, tuf: 4, end: 5, mana: 2, comm: 3, move: 3, att: 1, str: 2, sPow: 1 },
  });
  expect(sums(scene.play('attack blade; target blue:mage; 5 1'))).toEqual([3, 4]);
});

test('2. the Mage costs 46, and her Static Jolt attacks at +3 with Pow 3', () => {
  const scene = stage({ pieces: duel(), active: 'blue:mage' });
  expect(scene.piece('blue:mage')).toMatchObject({
    points: 46,
    stats: { def: 7, armor: 6, tuf: 3, end: 4, mana: 5, comm: 3, move: 3, att: 1, str: 2, sPow: 3 },
  });
  expect(sums(scene.play('use static-jolt; target red:knight; 5; pass; 1'))).toEqual([3, 3]);
});

test('3. each card of rank 8 needs 250 points of the limit, and a Long Sword leaves no hand for a Shield', () => {
  const values: Value[] = ['chivalry', 'mysticism'];
  expect(problemsOf(249, values, '8-of-swords')).toEqual(['too-many-high-cards']);
  expect(problemsOf(250, values, '8-of-swords')).toEqual([]);
  expect(problemsOf(499, values, '8-of-swords', '8-of-swords')).toEqual(['too-many-high-cards']);
  expect(problemsOf(500, values, '8-of-swords', '8-of-swords')).toEqual([]);
  expect(problemsOf(250, values, '2-of-swords long-sword shield')).toEqual(['too-many-hands']);
});

test('4. the Knight misses the Mage on 4 and hits on 5, for up to two injuries', () => {
  const aimed = stage({ pieces: duel() }).play('attack blade; target blue:mage');
  expect(aimed.fork().play('4').last('hit-roll').result).toBe('miss');
  const dealt = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(
    (die) => aimed.fork().play(`5 ${die}`).piece('blue:mage').injuries,
  );
  expect(dealt).toEqual([0, 0, 1, 1, 1, 1, 2, 2, 2, 2]);
});

test('5. a critical hit with a margin of 5 defeats the injured Mage', () => {
  const scene = stage({ pieces: duel('', 'injuries=1') }).play('attack blade; target blue:mage; 10 4');
  expect(totalOf(scene.last('injury-roll').armor)).toBe(5);
  expect(scene.last('injury-roll')).toMatchObject({ margin: 5, injuries: 2 });
  // She is Skittish, and rolls for that before she falls.
  expect(scene.play('8').piece('blue:mage').fate).toBe('defeated');
});

test('6. the Knight Blocks a jolt from 6 spaces through partial cover, and Shrugs the injury', () => {
  const scene = stage({
    pieces: [`blue:mage 7,1 ${MAGE}`, `red:knight 1,1 ${KNIGHT}`],
    paint: { cover: '4,1' },
  }).play('use static-jolt; target red:knight');
  expect(scene.fork().play('6').last('hit-roll').result).toBe('miss');
  scene.play('7; react red:knight block-2; 10');
  expect(scene.last('injury-roll')).toMatchObject({ margin: 4, injuries: 1 });
  expect(scene.play('react red:knight shrug').piece('red:knight')).toMatchObject({
    injuries: 0,
    endurance: 3,
  });
});

/** Of a shot from 0,0, as the game rules it. */
function coverAt(square: string, paint: Scenery['paint']): string {
  const scene = stage({ pieces: ['red:archer 0,0 bow', `blue:foe ${square}`], paint });
  if (!scene.aims('attack bow').includes('blue:foe')) return 'absolute';
  scene.play('attack bow; target blue:foe; 7');
  return scene.all('cover-roll').length > 0 ? 'total' : scene.last('hit-roll').cover;
}

test('7. cover depends on what stands between, and on how many lines it meets', () => {
  expect(coverAt('4,0', { cover: '2,0' })).toBe('partial');
  expect(coverAt('4,0', { impassable: '2,0' })).toBe('total');
  expect(coverAt('4,0', { wall: '2,0' })).toBe('absolute');
  expect(coverAt('4,1', { wall: '2,0' })).toBe('partial');
  expect(coverAt('4,2', { wall: '2,0' })).toBe('none');
});

test('8. a line through a corner meets the lower of the two squares that it touches', () => {
  expect(coverAt('1,1', { wall: '1,0' })).toBe('partial');
  expect(coverAt('1,1', { wall: '1,0', impassable: '0,1' })).toBe('total');
  expect(coverAt('1,1', { wall: '1,0 0,1' })).toBe('absolute');
});

test.each([
  ['', 6, 9],
  ['stun=1', 2, 8],
])(
  '9. the Knight (%s) recovers to %i after a walk and an attack, and to %i by holding',
  (state, busy, idle) => {
    const scene = stage({ pieces: duel(state) });
    expect(scene.fork().finish().piece('red:knight').endurance).toBe(idle);
    scene.move('walk', '2,0').play('attack blade; target blue:mage; 1');
    expect(scene.piece('red:knight').endurance).toBe(1);
    expect(scene.finish().piece('red:knight')).toMatchObject({ endurance: busy, stun: 0 });
  },
);

test('10. Poison hits with the 4 Endurance that the Knight has spent', () => {
  const scene = stage({ pieces: duel('poison=1') });
  scene.move('walk', '2,0').play('attack blade; target blue:mage; 1').finish().play('pass; 4; pass');
  expect(scene.last('injury-roll').margin).toBe(1);
  expect(scene.piece('red:knight')).toMatchObject({ injuries: 1, poison: 0 });
});

test('11. the Mage flees off the board on her fifth square, and returns next turn with 1 Endurance', () => {
  const scene = stage({
    pieces: [`blue:mage 7,5 ${MAGE} endurance=1 flee=1 dread=0`, 'red:bully 6,5'],
    paint: { 'closed-door': '7,4' },
    open: true,
  });
  // The door takes her last Endurance, so that she does not Hold.
  scene.play('open 7,4').finish();
  expect(scene.all('moved').map(({ to }) => scene.located(to))).toEqual(['8,5', '9,5', '10,5', '11,5']);
  expect(scene.piece('blue:mage')).toMatchObject({ at: null, due: 2, endurance: 1, flee: 0 });
  scene.until('blue:mage').play('at 10,0');
  expect([scene.view.turn, scene.piece('blue:mage')]).toMatchObject([2, { at: '10,0', endurance: 1 }]);
});

test('12. five attackers and four defenders activate A D A D, A D A, A D', () => {
  const side = (seat: string, names: string, y: number): string[] =>
    [...names].map((name, x) => `${seat}:${name} ${x},${y}`);
  const scene = stage({ pieces: [...side('red', 'abcde', 0), ...side('blue', 'abcd', 5)], active: null });
  const phases = ['', '', ''];
  while (scene.view.turn === 1) {
    phases[scene.view.phase - 1] += scene.actor === 'red' ? 'A' : 'D';
    scene.play(scene.options[0]).finish();
  }
  expect(phases).toEqual(['ADAD', 'ADA', 'AD']);
});

test('13. a Parry that only ties fails, and stays paid for', () => {
  const scene = stage({ pieces: duel(), active: 'blue:mage' });
  scene.play('attack staff; target red:knight; react red:knight parry; 6 6');
  expect(scene.last('contest')).toMatchObject({ dice: [6, 6], bonuses: [1, 1], success: false });
  expect(scene.piece('red:knight')).toMatchObject({ endurance: 3, mana: 1 });
  expect(scene.play('1').last('hit-roll').result).toBe('miss');
});

test('14. a passage one square wide is a hallway, and one of two joins the rooms', () => {
  const spaces = (top: string): number[] => {
    const { rooms, hallways } = buildBoard({ id: 'map', name: 'Map', rows: [top, '.......', '...####'] });
    return [rooms.length, hallways.length];
  };
  expect(spaces('...##..')).toEqual([2, 1]);
  expect(spaces('.......')).toEqual([1, 0]);
});

test('15. a score of 1 to 1 goes to the side that defeated more points', () => {
  const scene = stage({
    rows: ['....#..#..#..', '..../..#..#..', '....#..#..#..', '....#########'],
    rules: { objective: 'stronghold', minors: ['mining', 'control'] },
    strongholds: '0,0',
    turn: 6,
    pieces: [
      'red:axe 4,1 west blade',
      'red:miner 6,0 ore=3',
      `red:mage 9,2 ${MAGE} injuries=2`,
      `blue:knight 3,1 ${KNIGHT} injuries=3 endurance=0`,
      'blue:guard 0,0 ore=2',
      'blue:sword 8,2 blade',
      'blue:scout 12,0',
    ],
  });
  scene.play('attack blade; target blue:knight; 9 9');
  scene.until('blue:sword').play('attack blade; target red:mage; 9 9 8').until();
  expect(scene.last('ended')).toMatchObject({
    verdicts: [
      { objective: 'stronghold', seat: null },
      { objective: 'mining', seat: 'red', figures: [3, 2] },
      { objective: 'control', seat: 'blue', figures: [1, 3] },
    ],
    ...{ scores: [1, 1], defeated: [52, 46], outcome: 'tie-break', winners: ['red'] },
  });
});
