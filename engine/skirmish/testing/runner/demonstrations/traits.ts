// The traits. Each is played on its own, and again on every race and piece of gear that gives it.
import { deepStrictEqual, strictEqual } from 'node:assert';
import { characterProblems } from '../../../content/legality';
import { BE_CUT, BE_SHOT, CUT, type Demonstration } from '../../bench';
import { strikes } from '../striking';
import type { Trial } from '../../trial';

/** An attack with a Blade that has some enchantment is negated, and a plain one is not. */
const immuneTo =
  (enchantment: string): Demonstration =>
  (bench) => {
    const trial = bench.reacting({ foe: `blade+${enchantment} bow` });
    trial.shows(BE_CUT, 'foe E-2');
    trial.shows(BE_SHOT, 'foe E-3; awaits die');
  };

const blocks =
  (cost: number, bonus: number): Demonstration =>
  (bench) =>
    bench
      .reacting({ foe: 'blade' })
      .after(`${BE_CUT}; 8`)
      .shows('react it; 3', `pow 3 vs ${5 + bonus}; user E-${cost}`);

export const TRAITS: Record<string, Demonstration> = {
  'skill-slot'(bench) {
    const problemsWith = (skills: string): string[] => {
      const { episode, rules, members } = bench.acting({ user: `2-of-swords ${skills}` }).scene.table;
      return characterProblems(episode, rules, [], members[0].character, '').map(({ code }) => code);
    };
    deepStrictEqual(
      [problemsWith('parry shrug'), problemsWith('parry shrug power-attack')],
      [[], ['too-many-skills']],
    );
  },
  massive: (bench) =>
    bench.reacting({ foe: '6,5 bow', paint: { wall: '4,4' } }).shows(`${BE_SHOT}; 2`, 'att 2 vs 6; foe E-3'),
  flight(bench) {
    const trial = bench.acting({ user: 'blade', paint: { obstacle: '4,4' }, levels: { 2: '5,4 1,4' } });
    trial.shows('walk; to 3,4; to 4,4; to 5,4', 'user E-2 at 5,4');
    trial.shows('walk; to 1,4; to 0,4; stop', 'user E-2 at 0,4');
    trial.shows(`${CUT}; 2`, 'att 3 vs 6; user E-2');
  },
  leaping(bench) {
    const trial = bench.acting({ paint: { obstacle: '4,4' }, levels: { 2: '5,4', 3: '1,4' } });
    trial.shows('walk; to 3,4; to 4,4; to 5,4', 'user E-2 at 5,4');
    trial.bars('walk; to 1,4; stop').shows('walk; to 1,4; to 0,4; stop', 'user E-2 at 0,4');
  },
  serenity(bench) {
    bench.acting().shows('finish', 'user E+3 M+1');
    bench.acting({ user: 'injuries=1' }).shows('finish', 'user E+3');
  },
  skittish(bench) {
    const trial = bench.reacting({ foe: 'blade' }).after(`${BE_CUT}; 8`);
    trial.shows('3 7', 'pow 3 vs 5; user injuries+1 flee+1');
    trial.shows('3 8', 'pow 3 vs 5; user injuries+1');
    trial.shows('2', 'pow 3 vs 5');
  },
  dauntless(bench) {
    const trial = bench.reacting({ user: 'with-skittish', foe: 'blade frighten' }).bars('use frighten');
    trial.shows(`${BE_CUT}; 8 3`, 'att 2 vs 6; pow 3 vs 5; user injuries+1; foe E-2');
  },
  'resist-elements'(bench) {
    const armorAgainst = (blade: string): number =>
      bench
        .reacting({ foe: blade })
        .after(`${BE_CUT}; 8 1`)
        .scene.last('injury-roll')
        .armor.reduce((sum, { amount }) => sum + amount, 0);
    for (const type of ['bright', 'shadow', 'flame', 'frost', 'thunder'])
      strictEqual(armorAgainst(`blade+${type}`), 7);
    for (const blade of ['blade', 'blade+corrosive', 'blade+rune']) strictEqual(armorAgainst(blade), 5);
  },
  vicious(bench) {
    const trial = bench.acting({ user: 'blade' }).after(`${CUT}; 8`);
    trial.shows('7', 'pow 3 vs 5; user M+1; foe injuries+2');
    trial.shows('2', 'pow 3 vs 5');
  },
  'immune-to-slay': (bench) =>
    bench
      .reacting({ foe: 'blade+vorpal' })
      .shows(`${BE_CUT}; 10 1`, 'att 2 vs 6; dark 5 vs 5; user injuries+1; foe E-2'),
  'immune-to-crits': (bench) =>
    bench.reacting({ foe: 'blade+vorpal' }).shows(`${BE_CUT}; 10 1`, 'att 2 vs 6; dark 3 vs 5; foe E-2'),
  'immune-to-light': immuneTo('bright'),
  'immune-to-electric': immuneTo('thunder'),
  'immune-to-cold': immuneTo('frost'),
  'immune-to-magic': immuneTo('rune'),
  'immune-to-fire': immuneTo('flame'),
  'immune-to-dark': immuneTo('shadow'),
  'immune-to-acid': immuneTo('corrosive'),
  'block-2': blocks(1, 2),
  'block-4': blocks(2, 4),
  dazzle(bench) {
    strikes({ cost: '2E', reach: 1, att: 1, pow: null, damage: 'fire', critPow: 3, onHit: 'foe stun+1' })(
      bench,
    );
    bench
      .acting()
      .shows('use it; target foe; 10 3', 'att 1 vs 6; fire 3 vs 5; user E-2; foe injuries+1 stun+1');
  },
  remedy(bench) {
    const trial = bench.acting({ user: 'stun=2 hex=2 poison=2 flee=2' }).after('use it; target user');
    ['stun', 'hex', 'poison', 'flee'].forEach((status, nth) =>
      trial.shows(`choose ${nth + 1}`, `user ${status}-2`),
    );
    bench.acting({ user: 'stun=1' }).shows('use it; target user; choose 1', 'user E-2 stun-1');
    bench.ranges(2, 'use it', (square) => bench.acting({ others: [`red:ally ${square} stun=1`] }));
  },
  rally: (bench) =>
    bench
      .acting({ user: 'flee=1', foe: 'flee=1', others: ['red:ally 5,4 flee=2 stun=1', 'red:far 6,4 flee=1'] })
      .shows('use it', 'user E-1 flee-1; ally flee-2'),
  voodoo(bench) {
    const trial = bench.reacting({ foe: 'blade with-voodoo' }).after(`${BE_CUT}; 8`);
    trial.shows('3 7', 'pow 3 vs 5; user injuries+1; foe injuries+1');
    trial.shows('3 6', 'pow 3 vs 5; user injuries+1');
    bench.acting({ user: 'berserk mana=6' }).shows('use berserk', 'user E-1 injuries+1');
  },
  distract(bench) {
    const trial = bench
      .reacting({ foe: 'blade meditate power-attack' })
      .bars('use power-attack with blade; target user; react it');
    trial.shows('use meditate; react it', 'user E-2; foe E-2');
    bench
      .acting({ user: 'blade', foe: 'dodge' })
      .shows(`${CUT}; react foe dodge; react it; 2`, 'att 2 vs 6; user E-4; foe E-2');
    bench.ranges(2, 'use meditate; react it', (square) => bench.reacting({ foe: `${square} meditate` }));
  },
  throw: strikes({
    gear: 'javelin',
    action: 'use it with javelin',
    cost: '3E',
    kind: 'ranged',
    reach: 5,
    att: 2,
    pow: 2,
    critInjury: 1,
  }),
  'few-stood-against-many'(bench) {
    const against = (...others: string[]): Trial => bench.acting({ user: 'blade', foe: 'blade', others });
    const exchange = `${CUT}; 2; until foe; ${BE_CUT}; 8 1`;
    against('blue:other 9,9').shows(exchange, 'att 3 vs 6; att 2 vs 7; pow 3 vs 6; user E+2; foe E-2');
    against().shows(exchange, 'att 2 vs 6; att 2 vs 6; pow 3 vs 5; user E+2; foe E-2');
  },
  'mark-of-the-titans': (bench) => bench.opening().shows('zone second; pick user', 'user E+4'),
  'flame-wreath'(bench) {
    bench.reacting().shows('4', 'fire 2 vs 5; foe injuries+1');
    bench
      .reacting({ foe: '5,4' })
      .shows('walk; to 4,4; to 3,4; 3', 'fire 2 vs 5; foe E-2 at 3,4; awaits move');
  },
  'shrieking-armor'(bench) {
    const trial = bench.reacting({ foe: 'blade bow' });
    trial.shows(`${BE_CUT}; 8 1; 5`, 'att 2 vs 6; pow 3 vs 5; foe E-2 flee+1');
    trial.shows(`${BE_CUT}; 8 1; 6`, 'att 2 vs 6; pow 3 vs 5; foe E-2');
    trial.shows(`${BE_SHOT}; 8 1`, 'att 2 vs 6; pow 2 vs 5; foe E-3');
    bench.reacting({ foe: 'blade with-fearless' }).shows(`${BE_CUT}; 8 1`, 'att 2 vs 6; pow 3 vs 5; foe E-2');
  },
};
