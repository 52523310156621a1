// The skills that any suit may take.
import { strictEqual } from 'node:assert';
import { BE_CUT, CUT, type Demonstration } from '../../bench';
import { BLADE, BOW, strikes } from '../striking';

export const COMMON_SKILLS: Record<string, Demonstration> = {
  'blinding-flash': strikes({
    cost: '2E 1M',
    kind: 'area',
    area: 'chain',
    reach: 2,
    att: 2,
    pow: 2,
    damage: 'light',
    onHit: 'foe hex+1',
    onCrit: 'foe hex+2',
  }),
  'death-curse': (bench) =>
    bench
      .reacting({ user: 'west injuries=5', foe: 'blade', others: ['red:ally 0,0', 'blue:far 4,4'] })
      .after(`${BE_CUT}; 8 3`)
      .shows('react it; 10 1', 'att 2 vs 6; dark 4 vs 5; user M-1; foe hex+1'),
  feint(bench) {
    const foe = 'parry dodge shield deflect look-out';
    bench.acting({ user: 'blade', foe }).shows('use it; target foe', 'user E-2; foe E-5 M-1');
    bench.ranges(2, 'use it', (square) => bench.acting({ user: 'spear', foe: `${square} dodge` }));
  },
  fork: (bench) =>
    bench
      .acting({ user: 'blade', foe: 'shield', others: ['blue:other 3,5'] })
      .shows(
        `use it; ${CUT}; target other; 8; react foe block-2; 9; 8 7; target other`,
        'att 2 vs 6; pow 3 vs 7; att 2 vs 6; pow 3 vs 5; user E-2 M-1; foe E-1; other injuries+2',
      ),
  howl: (bench) =>
    bench
      .acting({ foe: '5,4', others: ['red:ally 2,3', 'blue:far 6,4', 'blue:brave 3,3 with-fearless'] })
      .shows('use it', 'user E-1 M-1; foe E-1'),
  'savor-it': (bench) =>
    bench
      .acting({ user: 'blade injuries=2' })
      .bars('use it')
      .bars(`${CUT}; 8 1; use it`)
      .after(`${CUT}; 8 3`)
      .shows('use it', 'user E-1 injuries-1'),
  'strike-the-gap': strikes({ ...BLADE, arms: 'any', cost: '3E', att: 3, armorCap: 7 }),
  'trick-shot'(bench) {
    strikes({ ...BOW, arms: 'ranged', cost: '3E 1M', pow: 3, is: ['rolled twice'] })(bench);
    for (const dice of ['1 5', '5 1'])
      bench
        .acting({ user: 'bow' })
        .shows(`use it with bow; target foe; ${dice}`, 'att 2 vs 6; user E-3 M-1; awaits die');
  },
  'chilling-strike': strikes({ ...BLADE, arms: 'melee', cost: '2E 2M', damage: 'cold', onHit: 'foe E-2' }),
  'fire-breathing': strikes({
    cost: '2E 1M',
    kind: 'area',
    area: 'chain',
    reach: 3,
    att: 1,
    pow: 4,
    damage: 'fire',
    critPow: 2,
  }),
  regenerate: (bench) => bench.acting({ user: 'injuries=3' }).shows('use it', 'user M-1 injuries-1'),
  'shadow-hop': (bench) =>
    bench
      .reacting({ foe: 'blade' })
      .shows(`${BE_CUT}; 8; react it`, 'att 2 vs 6; user M-2 in reserve; foe E-2')
      .after('until user')
      .bars('at 6,4')
      .offers('at 7,4'),
  shockwave: strikes({ cost: '1M', reach: 3, att: null, pow: 2, damage: 'magic' }),
  smite(bench) {
    strikes({ ...BLADE, arms: 'melee', cost: '2E 2M', pow: 6, damage: 'light' })(bench);
    bench
      .acting({ user: 'blade+vorpal', foe: 'injuries=3' })
      .shows(
        'use it with blade; target foe; 10 10',
        'att 2 vs 6; light 8 vs 2; user E-2 M-2; foe injuries+2',
      );
  },
  venom: strikes({
    cost: '2E 1M',
    reach: 1,
    att: 3,
    pow: 1,
    damage: 'acid',
    onHit: 'foe poison+1',
    onCrit: 'foe poison+3',
  }),
  wreck(bench) {
    const trial = bench.acting({ paint: { impassable: '2,3', cover: '2,6' } }).bars('use it; at 2,6');
    const after = (die: number): string =>
      trial.shows(`use it; at 2,3; ${die}`, 'user E-1 M-1').scene.terrain('2,3');
    // Its Tuf is 6.
    strictEqual([after(1), after(2)].join(), 'impassable,floor');
  },
};
