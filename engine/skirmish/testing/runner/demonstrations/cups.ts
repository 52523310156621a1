import { strictEqual } from 'node:assert';
import { BE_CUT, type Bench, type Cast, CUT, type Demonstration } from '../../bench';
import { BLADE, strikes } from '../striking';
import type { Trial } from '../../trial';

/** The foe stands out of the way, and an ally with a Bow on a square. */
const withAlly = (bench: Bench, square: string, cast: Cast = {}): Trial =>
  bench.acting({
    foe: '3,2 bow frighten',
    ...cast,
    others: [`red:ally ${square} bow`, ...(cast.others ?? [])],
  });

/** An aura changes a script's outcome for an ally 3 spaces away. It does not for one further off, and two count once. */
function aura(active: string, script: string, inside: string, outside: string): Demonstration {
  return (bench) => {
    withAlly(bench, '5,4', { active, others: ['red:second 5,5 it'] }).shows(script, inside);
    withAlly(bench, '5,4', { active }).shows(script, inside);
    withAlly(bench, '6,4', { active }).shows(script, outside);
  };
}

/** It works on an enemy within a Comm of 3, and with `isFear` not on the fearless. */
function picksEnemy(bench: Bench, isFear: boolean): void {
  bench.ranges(3, 'use it', (square) => bench.acting({ foe: square }));
  bench.acting({ foe: 'with-fearless' })[isFear ? 'bars' : 'offers']('use it');
}

export const CUPS: Record<string, Demonstration> = {
  'look-out'(bench) {
    const [shot, active] = ['attack bow; target ally', 'blue:foe'];
    withAlly(bench, '3,4', { active, others: ['red:second 2,5 it'] })
      .after(shot)
      .shows('react it; 8 1', 'att 2 vs 8; pow 2 vs 6; user M-1');
    bench.ranges(3, `${shot}; react it`, (square) => withAlly(bench, square, { active }));
  },
  'tactical-strike'(bench) {
    const [shot, active] = ['attack bow; target foe', 'red:ally'];
    withAlly(bench, '3,4', { active, others: ['red:second 2,5 it'] })
      .after(shot)
      .shows('react it; 8 1', 'att 4 vs 6; pow 3 vs 5; user M-1');
    bench.ranges(3, `${shot}; react it`, (square) => withAlly(bench, square, { active }));
  },
  frighten(bench) {
    bench.acting().shows('use it; target foe', 'user E-2; foe stun+1');
    picksEnemy(bench, true);
  },
  'inspire-urgency'(bench) {
    const walk = 'walk; to 6,5; to 7,5; to 8,5';
    aura('red:ally', walk, 'ally E-2 at 8,5; awaits move', 'ally E-2 at 8,5')(bench);
    withAlly(bench, '5,4', { active: 'red:ally' }).shows(`${walk}; to 9,5`, 'ally E-2 at 9,5');
  },
  majesty(bench) {
    bench
      .reacting({ foe: 'blade' })
      .after(`${BE_CUT}; 8`)
      .bars('react it; 8; react it')
      .shows('react it; 2', 'att 2 vs 6; user E-1');
    bench.reacting({ foe: 'blade with-fearless' }).bars(`${BE_CUT}; 8; react it`);
  },
  'plan-ahead'(bench) {
    const planned = bench.acting({ user: 'blade' }).shows('use it; 10', 'user E-2');
    planned.shows(`${CUT}; plan; 1`, 'att 2 vs 6; pow 5 vs 5; user E-2; foe injuries+1');
    planned.bars(`until user; ${CUT}; plan`);
  },
  'assess-the-threat'(bench) {
    bench.acting().shows('use it; target foe; 6 5', 'comm 3 vs 3; user E-1 M+1');
    bench.acting().shows('use it; target foe; 5 5', 'comm 3 vs 3; user E-1');
    picksEnemy(bench, false);
  },
  castle(bench) {
    const [shot, active] = ['attack bow; target user', 'blue:foe'];
    withAlly(bench, '5,4', { active })
      .after(shot)
      .shows(
        'react it; target ally; 8 4',
        'att 2 vs 6; pow 2 vs 5; user E-1 M-1 at 5,4; ally injuries+1 at 2,4',
      );
    bench.ranges(3, `${shot}; react it`, (square) => withAlly(bench, square, { active }));
  },
  check(bench) {
    bench.acting().shows('use it; target foe; 6 5', 'comm 3 vs 3; user M-2; foe flee+1');
    bench.acting().shows('use it; target foe; 5 5', 'comm 3 vs 3; user M-2');
    picksEnemy(bench, true);
  },
  haste: (bench) =>
    withAlly(bench, '5,4', { others: ['red:far 6,4'] })
      .shows('use it; to 1,4; stop; to 5,5; to 5,6; to 5,7', 'user M-2 at 1,4; ally at 5,7')
      .offers('walk'),
  'heat-of-battle'(bench) {
    bench.acting({ user: 'blade mana=1' }).shows('use it', 'user E-2 M+2');
    bench.ranges(1, 'use it', (square) => bench.acting({ user: 'blade', foe: square }));
  },
  'inspire-fortitude': aura(
    'blue:foe',
    'attack bow; target ally; 8 1',
    'att 2 vs 6; pow 2 vs 6; foe E-3',
    'att 2 vs 6; pow 2 vs 5; foe E-3',
  ),
  'inspire-hatred': aura(
    'red:ally',
    'attack bow; target foe; 2',
    'att 3 vs 6; ally E-3',
    'att 2 vs 6; ally E-3',
  ),
  'out-maneuver'(bench) {
    const waiting = (foe: string, phase = 1): Trial => bench.reacting({ foe, phase });
    waiting('3,4')
      .shows('react it', 'user E-1 M-1')
      .after('pick user; pass; finish')
      .bars('pick foe; react it')
      .offers('pick foe; hold');
    waiting('3,4', 2).offers('react it');
    bench.ranges(3, 'react it', waiting);
  },
  quip: (bench) => withAlly(bench, '5,4', { others: ['red:far 6,4'] }).shows('use it', 'user E-1; ally E+1'),
  checkmate(bench) {
    strikes({ ...BLADE, arms: 'melee', cost: '2E 3M', att: 4 })(bench);
    const others = ['red:left 3,3 south blade', 'red:right 3,5 north mace', 'blue:other 9,9'];
    const trial = bench.acting({ user: 'blade', others }).after('use it with blade; target foe');
    trial.shows('pick left; pick right; 8 1', 'att 4 vs 6; pow 3 vs 5; left E-2; right E-3; foe defeated');
    trial.shows('pass; 8 1', 'att 4 vs 6; pow 3 vs 5');
  },
  'inspire-bravery'(bench) {
    const against = (square: string): Trial =>
      withAlly(bench, `${square} with-skittish`, { foe: '4,2 bow frighten', active: 'blue:foe' });
    against('5,4')
      .bars('use frighten')
      .shows('attack bow; target ally; 8 4', 'att 2 vs 6; pow 2 vs 5; ally injuries+1; foe E-3');
    against('6,4').offers('use frighten; target ally').bars('use frighten; target user');
  },
  'kiss-of-death'(bench) {
    const spent = 'injuries=3 endurance=1 stun=2 hex=1 poison=1 flee=1 with-immune-to-slay';
    withAlly(bench, `5,4 ${spent}`, { active: 'red:ally' })
      .shows('react it', 'user E-2 M-2; ally E+8 M+2 injuries-3 stun-2 hex-1 poison-1 flee-1')
      .shows('finish', 'ally defeated');
    bench.ranges(3, 'react it', (square) => withAlly(bench, square, { active: 'red:ally' }));
  },
  're-deploy': (bench) =>
    bench
      .opening({ others: ['red:ally reserve'] })
      .after('zone second; pick user; pick foe; at 10,4; pick ally; at 0,0')
      .shows('pick user; at 0,4; pick ally; at 1,9', 'user at 0,4; ally at 1,9'),
  'swift-assault'(bench) {
    const { scene } = bench.opening({ rules: { attacker: 'coin' } });
    const equal = bench.opening({ foe: 'it', rules: { attacker: 'coin' } }).scene;
    strictEqual(
      [scene.actor, equal.actor, scene.play('attacker blue').view.attacker].join(),
      'red,chance,blue',
    );
  },
};
