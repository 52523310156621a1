import { describe, expect, test } from 'vitest';
import { CHANCE, readAction } from '../../core/game';
import type { Action } from '../actions';
import { topFrame } from '../rules/play';
import { NONE } from '../state';
import { type Scene, stage } from '../testing/stage';
import { forecastOf, type Odds, oddsAfter } from './odds';

const KNIGHT = 'red:knight 1,1 5-of-swords blade shield chain';
const MAGE = 'blue:mage 2,1 orc 4-of-rods staff+frost cloth-armor';

function actionsOf(scene: Scene, written: string): Action[] {
  const trial = scene.fork();
  return written.split('; ').map((each) => {
    const action = readAction(trial.game, trial.state, trial.named(each))!;
    trial.play(each);
    return action;
  });
}

const foresee = (scene: Scene, written: string) => forecastOf(scene, actionsOf(scene, written));

function figuresOf({ hit, crit, injure, defeat }: Pick<Odds, 'hit' | 'crit' | 'injure' | 'defeat'>) {
  return [hit ?? 0, crit, injure, defeat].map((chance) => Number(chance.toFixed(9)));
}

/** Plays every sequence of dice to the end of the action, and reads the result off the position. */
function counted(scene: Scene, id: string, before = scene.piece(id).injuries): number[] {
  if (topFrame(scene.state)?.kind === 'act' || scene.actor === null) {
    const results = scene.all('hit-roll').flatMap(({ target, result }) => (target === id ? result : []));
    const { injuries, fate } = scene.piece(id);
    const crit = results.includes('crit');
    return [crit || results.includes('hit'), crit, injuries > before, fate === 'defeated'].map(Number);
  }
  const { options } = scene;
  const idle = options.find((option) => ['pass', 'stop', `target ${id}`].includes(option)) ?? options[0];
  const branches = (scene.actor === CHANCE ? options : [idle]).map((option) => {
    const next = scene.fork();
    next.events.push(...scene.events);
    return counted(next.play(option), id, before);
  });
  return [0, 1, 2, 3].map((nth) => branches.reduce((sum, each) => sum + each[nth], 0) / branches.length);
}

describe('the odds', () => {
  test('of the Knight against the Mage are those of the worked example', () => {
    const [odds] = foresee(stage({ pieces: [KNIGHT, MAGE] }), 'attack blade; target blue:mage').odds;
    expect([odds.toHit!.die, odds.toInjure!.die]).toEqual([5, 3]);
    // A 5 to 9 hits, and 3 to 10 then injures. A 10 adds Pow 2, so that any die injures, and a 9 or 10 deals three.
    expect(figuresOf(odds)).toEqual([0.6, 0.1, 0.5, 0.02]);
    expect(odds.injuries.map((chance) => Number(chance.toFixed(9)))).toEqual([0.5, 0.24, 0.24, 0.02]);
  });

  test.each([
    ['partial cover and range', 'bow hex=1', '9,1 injuries=2', { cover: '8,1' }, 'attack bow'],
    ['total cover', 'longbow', '5,1 injuries=1', { impassable: '3,1' }, 'attack longbow'],
    ['a crit that slays', 'sabre+vorpal', '2,1 heavy-plate', {}, 'attack sabre'],
    ['a blow from behind', 'dagger backstab', '2,1 east injuries=1', {}, 'use backstab with dagger'],
    ['knockback into a wall', 'mace shove', '2,1 injuries=1', { wall: '3,1' }, 'use shove'],
    ['a weapon that can backfire', 'pistol', '4,1 dodge luck=1', {}, 'attack pistol'],
  ])('with %s agree with playing out every roll', (_, attacker, victim, paint, deed) => {
    const pieces = [`red:ann 1,1 ${attacker} 6-of-rods`, `blue:bob ${victim}`, 'blue:far 0,9'];
    const scene = stage({ pieces, paint });
    const written = `${deed}; target blue:bob`;
    const [hit, crit, injure, defeat] = counted(
      scene.fork().play(written),
      'blue:bob',
      scene.piece('blue:bob').injuries,
    );
    expect(injure).toBeGreaterThan(0);
    expect(foresee(scene, written).odds.map(figuresOf)).toEqual([figuresOf({ hit, crit, injure, defeat })]);
  });

  test('of an area are given for each who stands in it, friend or foe', () => {
    const pieces = [
      'red:ann 4,4 caustic-burst 6-of-rods',
      'red:pal 4,3 heavy-plate',
      'blue:bob 5,4',
      'blue:far 0,9',
    ];
    const scene = stage({ pieces });
    const { area, odds } = foresee(scene, 'use caustic-burst');
    expect(area).toContain(scene.cell('3,5'));
    expect(odds.map(({ victim }) => scene.table.members[victim].id)).toEqual(['red:pal', 'blue:bob']);
    const alone = stage({ pieces: pieces.filter((piece) => !piece.includes('pal')) });
    expect(figuresOf(odds[1])).toEqual(figuresOf(foresee(alone, 'use caustic-burst').odds[0]));
    expect(odds[0].hit).toBeGreaterThan(odds[1].hit!);
  });

  test('of calling a meteor are those of its fall, if nobody moves', () => {
    const pieces = ['red:ann 1,1 10-of-rods meteor', 'blue:bob 5,2'];
    const scene = stage({ pieces });
    const before = JSON.stringify(scene.state);
    const { isLater, odds } = foresee(scene, 'use meteor; at 5,2');
    expect([isLater, JSON.stringify(scene.state)]).toEqual([true, before]);

    scene.play('use meteor; at 5,2');
    while (scene.actor !== CHANCE)
      scene.play(scene.options.find((option) => ['end', 'hold'].includes(option)) ?? scene.options[0]);
    const [hit, crit, injure, defeat] = counted(scene, 'blue:bob');
    expect(odds.map(figuresOf)).toEqual([figuresOf({ hit, crit, injure, defeat })]);

    const crowded = stage({ pieces: [...pieces, 'red:pal 5,3'] });
    expect(foresee(crowded, 'use meteor; at 5,2').odds).toHaveLength(2);
  });

  test('of a door count its destruction', () => {
    const scene = stage({ pieces: [KNIGHT], paint: { 'closed-door': '2,1' } });
    const [odds] = foresee(scene, 'attack blade; at 2,1').odds;
    // Pow 4 against Armor 5 deals three on a 10, or after a crit on an 8.
    expect([odds.victim, ...figuresOf(odds)]).toEqual([NONE, 0.9, 0.1, 0.82, 0.11]);
  });

  test('of a contest need the higher total', () => {
    const scene = stage({ pieces: ['red:ann 1,1 check wisp', 'blue:bob 2,1 wisp'] });
    expect(foresee(scene, 'use check; target blue:bob').odds[0].succeeds).toBeCloseTo(0.45, 9);
  });

  test('show what a reaction is worth in the middle of an attack', () => {
    const scene = stage({ pieces: [KNIGHT, `${MAGE} parry`] }).play('attack blade; target blue:mage');
    const [parried, borne] = ['react blue:mage parry', 'pass'].map((answer) =>
      oddsAfter(scene, actionsOf(scene, answer), scene.indexOf('blue:mage'))!,
    );
    expect(borne.injure).toBeCloseTo(0.5, 9);
    expect(parried.succeeds).toBeCloseTo(0.45, 9);
    expect(parried.injure).toBeCloseTo(0.55 * 0.5, 9);
  });

  test('with a Fork are those of each target alone, and change nothing', () => {
    const scene = stage({ pieces: [`${KNIGHT} fork=1`, MAGE, 'blue:bob 2,2'] });
    const before = JSON.stringify(scene.state);
    expect(foresee(scene, 'attack blade; target blue:mage').odds[0].hit).toBeCloseTo(0.6, 9);
    expect(JSON.stringify(scene.state)).toBe(before);
    scene.play('attack blade; target blue:mage');
    expect(foresee(scene, 'target blue:bob').odds[0].hit).toBeCloseTo(0.7, 9);
  });
});
