import { strictEqual } from 'node:assert';
import { BE_CUT, BE_SHOT, type Bench, type Demonstration } from '../../bench';
import { strikes } from '../striking';
import type { Trial } from '../../trial';

/** A reaction to a hit answers a melee, a ranged and an area attack, and not a hazard. `type` enchants both weapons. */
export function answersAttacks(bench: Bench, type = ''): void {
  bench
    .reacting({ foe: `blade${type} bow${type} fire-breathing psychic-feedback` })
    .offers(`${BE_CUT}; 8; react it`)
    .offers(`${BE_SHOT}; 8; react it`)
    .offers('use fire-breathing; at 2,4; stop; 8; react it')
    .bars('use psychic-feedback; target user; 6 5; react it');
}

export const RODS: Record<string, Demonstration> = {
  'mage-armor': (bench) =>
    bench
      .reacting({ user: 'injuries=3', foe: 'blade' })
      .after(`${BE_CUT}; 8`)
      .shows('react it; 5', 'pow 3 vs 8; user E-1 M-1'),
  'static-jolt': strikes({
    cost: '2E 1M',
    kind: 'ranged',
    reach: 4,
    att: 2,
    pow: 2,
    damage: 'electric',
    onCrit: 'foe stun+1',
  }),
  deflect(bench) {
    const trial = bench.reacting({ foe: 'blade bow' }).bars(`${BE_CUT}; react it`).after(BE_SHOT);
    trial.shows('react it; 6 5', 'sPow 2 vs 2; user E-2');
    trial.shows('react it; 5 5', 'sPow 2 vs 2; user E-2; awaits die');
    const guarding = (square: string): Trial =>
      bench.reacting({ foe: '3,1 bow+destruction', others: [`red:ally ${square}`] });
    guarding('3,4').after('attack bow; at 3,4; target ally').shows('react it; 6 5', 'sPow 2 vs 2; user E-2');
    bench.ranges(3, 'attack bow; at 6,4; react it', guarding);
  },
  embloody: strikes({
    cost: '2E 1M',
    kind: 'ranged',
    reach: 4,
    att: 1,
    pow: null,
    damage: 'dark',
    onHit: 'foe injuries+1',
  }),
  'mana-gift': (bench) =>
    bench.acting({ others: ['red:ally 11,9'] }).shows('use it; target ally', 'user E-1 M-1; ally M+1'),
  vigorate(bench) {
    bench.acting().shows('use it; target user', 'user E+2 M-1');
    bench.ranges(2, 'use it; target ally', (square) => bench.acting({ others: [`red:ally ${square}`] }));
  },
  'caustic-burst': strikes({
    cost: '2E 3M',
    kind: 'area',
    area: 'wave',
    reach: 2,
    att: 2,
    pow: 4,
    damage: 'acid',
    onCrit: 'foe poison+2',
  }),
  'cling-to-life': (bench) =>
    bench
      .reacting({ user: 'injuries=5', foe: 'blade bow+vorpal', others: ['red:ally 0,0'] })
      .after(`${BE_CUT}; 8 3`)
      .shows(`react it; ${BE_SHOT}; 10 1`, 'att 2 vs 6; dark 2 vs 0; user M-1 injuries+2; foe E-3')
      .after('until user')
      .shows('finish', 'user defeated'),
  heal(bench) {
    bench.acting({ user: 'injuries=2' }).shows('use it; target user', 'user E-1 M-1 injuries-1');
    bench.ranges(4, 'use it', (square) => bench.acting({ others: [`red:ally ${square} injuries=1`] }));
  },
  'power-channel'(bench) {
    const hitBy = (blade: string): Trial => bench.reacting({ foe: blade }).after(`${BE_CUT}; 8`);
    hitBy('blade+rune').shows('pass; 1', 'magic 3 vs 5; user M-1');
    hitBy('blade+thunder').shows('react it; 6', 'electric 3 vs 9; user E-1 M+1');
    hitBy('blade').bars('react it');
    for (const type of ['bright', 'shadow', 'frost', 'corrosive']) hitBy(`blade+${type}`).offers('react it');
    answersAttacks(bench, '+rune');
  },
  'psychic-feedback'(bench) {
    bench
      .acting()
      .shows('use it; target foe; 6 5; 1', 'sPow 2 vs 2; magic 6 vs 5; user E-4; foe M-1 injuries+1');
    bench.acting().shows('use it; target foe; 5 5', 'sPow 2 vs 2; user E-4');
    bench.ranges(3, 'use it', (square) => bench.acting({ foe: square }));
  },
  'tap-into-gea': (bench) => bench.acting().shows('use it; 3', 'user E-1').shows('use it; 4', 'user E-1 M+1'),
  'touch-of-death'(bench) {
    strikes({ cost: '2E 3M', reach: 1, att: 1, pow: null, onHit: 'user injuries+1' })(bench);
    bench
      .acting({ others: ['blue:other 9,9'] })
      .shows('use it; target foe; 8; 6 5', 'att 1 vs 6; sPow 2 vs 2; user E-2 M-3; foe defeated');
  },
  upheaval(bench) {
    const raised = (script: string): string =>
      bench
        .acting()
        .shows(`use it; ${script}`, 'user E-2 M-1')
        .scene.view.changes.map(({ x, y, terrain, level }) => `${x},${y} ${terrain} ${level}`)
        .join('; ');
    strictEqual(raised('choose 1; at 2,3'), '2,3 impassable 0');
    strictEqual(raised('choose 2; at 2,3'), '2,3 floor 1');
    strictEqual(raised('choose 3; at 2,3; at 2,2'), '2,2 obstacle 0; 2,3 obstacle 0');
  },
  'whirling-gale': strikes({
    cost: '2E 2M',
    kind: 'area',
    area: 'chain',
    reach: 4,
    att: 2,
    pow: 2,
    critPow: 3,
    onHit: 'foe stun+1',
  }),
  abyss(bench) {
    const opened = bench
      .acting({ user: 'mana=6' })
      .bars('use it; at 7,4')
      .offers('use it; at 6,4')
      .shows('use it; at 4,4', 'user E-3 M-3');
    opened.after('finish').shows('pick foe; 1', 'dark 5 vs 5; foe injuries+1 hex+1 at 4,4');
    opened.after('referee move foe 11,9; until user; use it').offers('at 8,4').bars('at 9,4');
  },
  'adamant-form'(bench) {
    bench
      .reacting({ foe: 'blade' })
      .after(`${BE_CUT}; 10`)
      .shows('react it; 10', 'pow 5 vs 5; user M-1 injuries+1');
    bench.reacting({ foe: 'blade' }).after(`${BE_CUT}; 8`).shows('react it; 1', 'pow 3 vs 5; user M-1');
    answersAttacks(bench);
  },
  'epic-heal': (bench) =>
    bench
      .acting({
        user: 'injuries=4',
        foe: 'injuries=2',
        others: ['red:ally 10,4 injuries=3', 'red:far 11,4 injuries=3'],
      })
      .shows('use it', 'user E-2 M-3 injuries-2; ally injuries-1'),
  'flash-freeze': strikes({
    cost: '2E 3M',
    reach: 2,
    att: 3,
    pow: 4,
    damage: 'cold',
    onInjury: 'foe E-6 stun+1',
    onCrit: 'foe defeated',
  }),
  meteor(bench) {
    const falling = bench
      .acting({ foe: '8,4', others: ['blue:far 11,0'] })
      .shows('use it; at 11,4', 'user E-2 M-4')
      .after('until user; finish; pick foe; finish');
    falling.shows('meteor 11,4; 8 1', 'att 3 vs 6; fire 5 vs 5; foe injuries+1');
    falling.shows('meteor 11,4; 10 1', 'att 3 vs 6; fire 9 vs 5; foe injuries+2');
  },
};
