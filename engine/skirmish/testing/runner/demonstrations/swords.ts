import { BE_CUT, BE_SHOT, CUT, type Demonstration } from '../../bench';
import { BLADE, strikes } from '../striking';

export const SWORDS: Record<string, Demonstration> = {
  parry(bench) {
    const trial = bench.reacting({ foe: 'blade bow' }).bars(`${BE_SHOT}; react it`).after(BE_CUT);
    trial.shows('react it; 6 5', 'att 0 vs 0; user E-2 M-1');
    trial.shows('react it; 5 5', 'att 0 vs 0; user E-2 M-1; awaits die');
  },
  'power-attack': strikes({ ...BLADE, arms: 'any', cost: '2E 1M', att: 1, pow: 5 }),
  'got-your-back'(bench) {
    const attack = 'attack bow; target ally';
    const guarding = (square: string): ReturnType<typeof bench.reacting> =>
      bench.reacting({ foe: '3,2 bow', others: [`red:ally ${square}`] });
    guarding('3,4')
      .after(attack)
      .shows('react it; 8 4', 'att 2 vs 6; pow 2 vs 5; user M-1 injuries+1 at 3,4; ally at 2,4');
    bench.ranges(1, `${attack}; react it`, guarding);
  },
  'guided-strike': strikes({ ...BLADE, arms: 'any', cost: '2E 1M', att: 4 }),
  shove: strikes({
    cost: '2E',
    reach: 1,
    att: 0,
    pow: null,
    onHit: 'foe E-2 at 5,4',
    onCrit: 'foe E-2 stun+1 at 5,4',
  }),
  shrug(bench) {
    const trial = bench.reacting({ foe: 'blade' }).after(`${BE_CUT}; 8`);
    trial.bars('7; react it').shows('3; react it', 'pow 3 vs 5; user E-1');
  },
  berserk: (bench) => bench.acting({ user: 'injuries=2 mana=0' }).shows('use it', 'user E-1 M+3 injuries+1'),
  'buck-shot': (bench) =>
    bench
      .acting({ user: 'blade bow' })
      .bars(`${CUT}; 8 1; react it`)
      .bars('attack bow; target foe; 2; react it')
      .after('attack bow; target foe; 8 1')
      .shows('react it; 8 4', 'att 2 vs 6; pow 2 vs 5; user E-1 M-1; foe injuries+1'),
  butcher: strikes({ ...BLADE, arms: 'any', cost: '3E 1M', att: 0, pow: 7 }),
  'counter-attack'(bench) {
    const trial = bench
      .reacting({ user: 'blade', foe: '5,4' })
      .bars('walk; to 4,4; react it')
      .after('walk; to 4,4; to 3,4');
    trial.shows('react it; 6 5; 8 3', 'comm 3 vs 3; att 2 vs 6; pow 3 vs 5; user E-1; foe injuries+1');
    trial.shows('react it; 5 5', 'comm 3 vs 3; user E-1; awaits move');
  },
  'hyper-cutter': strikes({
    ...BLADE,
    arms: 'melee',
    cost: '2E 2M',
    area: 'chain',
    reach: 3,
    att: 3,
    damage: 'magic',
  }),
  meditate: (bench) => bench.acting().shows('use it', 'user E-2 M+1'),
  'pain-warp'(bench) {
    strikes({ cost: '2E 1M', reach: 3, att: 1, pow: null })(bench);
    const warped = bench.acting({ user: 'blade injuries=3' }).after('use it; target foe; 8');
    warped
      .shows(`${CUT}; 8 1`, 'att 2 vs 6; pow 3 vs 2; user E-2')
      .after('finish')
      .shows('pick foe', 'foe injuries+1');
    bench
      .acting({ user: 'injuries=3', foe: 'human mana=1', others: ['blue:other 9,9'] })
      .shows('use it; target foe; 8', 'att 1 vs 6; user E-2 M-1; foe defeated');
  },
  persevere(bench) {
    bench
      .acting({ user: 'injuries=5', foe: 'blade', others: ['red:ally 0,0'] })
      .shows('use it', 'user M-1')
      .after('until foe')
      .shows(`${BE_CUT}; 8 7`, 'att 2 vs 6; pow 3 vs 5; user injuries+2; foe E-2')
      .after('until ally; until ally; finish; pick foe; finish')
      .shows('pick user', 'user defeated');
    bench
      .reacting({ user: 'injuries=5 cling-to-life', foe: 'embloody' })
      .bars('use embloody; target user; 8; react user cling-to-life; until user; use it');
  },
  stomp: (bench) =>
    bench
      .acting({ foe: '4,4', others: ['blue:firm 2,2', 'blue:far 5,4'] })
      .shows('use it; 6 5; 5 5', 'tuf 6 vs 6; tuf 6 vs 6; user E-2; foe stun+1'),
  challenge(bench) {
    const trial = bench.reacting({ user: 'blade' }).after('walk');
    trial.shows('to 4,4; 6 5', 'comm 3 vs 3');
    trial.shows('to 4,4; 5 5; to 5,4', 'comm 3 vs 3; foe at 5,4; awaits move');
    trial.shows('to 3,3', 'foe at 3,3; awaits move');
  },
  'dramatic-entrance': (bench) =>
    bench
      .opening({ others: ['red:ally reserve'] })
      .after('zone second; pick user; pick foe; at 10,4')
      .bars('pick user')
      .after('pick ally; at 0,0')
      .bars('pick user')
      .after('until user')
      .bars('at 9,4')
      .offers('at 8,4'),
  'finishing-blow'(bench) {
    const against = (injuries: number): ReturnType<typeof bench.acting> =>
      bench.acting({ user: 'blade', foe: `slab dodge injuries=${injuries}`, others: ['blue:other 9,9'] });
    against(3).bars('use it with blade');
    against(4).shows(
      'use it with blade; target foe; 8 1',
      'att 3 vs 6; pow 3 vs 5; user E-3 M-1; foe defeated',
    );
    against(5).offers('use it with blade');
  },
  retaliate(bench) {
    const trial = bench
      .reacting({ user: 'west blade', foe: 'blade' })
      .after(BE_CUT)
      .bars('8 3; react it')
      .offers('8 1; react it');
    trial.after('2').shows('react it; 8 3', 'att 2 vs 6; pow 3 vs 5; user E-1; foe injuries+1');
    bench.ranges(5, `${BE_SHOT}; 2; react it`, (square) =>
      bench.reacting({ user: 'bow', foe: `${square} bow` }),
    );
  },
  'thunder-strike': strikes({
    ...BLADE,
    arms: 'any',
    cost: '2E 2M',
    area: 'blast',
    att: 3,
    pow: 5,
    damage: 'electric',
    onHit: 'foe E-1',
  }),
};
