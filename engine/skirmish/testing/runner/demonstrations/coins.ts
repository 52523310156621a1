import { BE_CUT, BE_SHOT, CUT, type Demonstration } from '../../bench';
import { BLADE, BOW, strikes } from '../striking';
import { answersAttacks } from './rods';

export const COINS: Record<string, Demonstration> = {
  backstab: strikes({ ...BLADE, arms: 'any', cost: '2E 1M', is: ['deadly from behind'] }),
  dodge: (bench) =>
    bench.reacting({ foe: 'blade' }).after(BE_CUT).shows('react it; 6', 'att 2 vs 8; user E-2'),
  sidestep(bench) {
    const trial = bench.reacting({ foe: 'blade bow', paint: { obstacle: '1,4' } });
    trial.after(BE_CUT).shows('react it; to 1,4', 'user M-1 at 1,4');
    trial.after(BE_SHOT).shows('react it; to 1,4', 'user M-1 at 1,4; awaits die');
  },
  snipe: strikes({ ...BOW, arms: 'ranged', cost: '4E', critPow: 2, is: ['silent', 'blind to cover'] }),
  'sudden-strike': strikes({ ...BLADE, arms: 'melee', cost: '3E', att: 3, critPow: 4, is: ['silent'] }),
  trip(bench) {
    const trial = bench
      .reacting({ user: 'west', foe: 'blade meditate power-attack' })
      .bars(`${BE_CUT}; react it`);
    trial.after('use meditate').shows('react it; 7', 'att 0 vs 6; user M-1');
    trial.after('use meditate').shows('react it; 6', 'att 0 vs 6; user M-1; foe M+1');
    trial.after('use power-attack with blade; target user').shows('react it; 7', 'att 0 vs 6; user M-1');
    bench
      .reacting({ user: 'blade', foe: 'dodge', active: 'red:user' })
      .bars(`${CUT}; react foe dodge; react it`);
    bench.ranges(2, 'use meditate; react it', (square) => bench.reacting({ foe: `${square} meditate` }));
  },
  clobber: strikes({
    cost: '1E 1M',
    reach: 1,
    att: 0,
    pow: null,
    critPow: 1,
    onHit: 'foe stun+1',
    onCrit: 'foe defeated',
  }),
  decoy(bench) {
    const trial = bench.reacting({ foe: 'blade' }).after(BE_CUT);
    trial.shows('react it; 6', 'total cover; user M-2');
    trial.shows('react it; 7; 2', 'total cover; att 2 vs 6; user M-2');
  },
  fortune: (bench) =>
    bench
      .acting({ user: 'blade' })
      .shows('use it', 'user E-1 M-1 luck+1')
      .shows(`${CUT}; 2; luck; 8 3`, 'att 2 vs 6; pow 3 vs 5; user E-2 luck-1; foe injuries+1'),
  'gather-courage'(bench) {
    const behindCover = { foe: '6,4', paint: { cover: '3,4' } };
    bench.acting(behindCover).shows('use it', 'user E-1 M+1');
    bench.acting({ ...behindCover, others: ['blue:other 2,9'] }).bars('use it');
  },
  gouge: strikes({ ...BLADE, arms: 'any', cost: '2E 2M', pow: 5, onHit: 'foe hex+1', onCrit: 'foe hex+3' }),
  lucky: (bench) =>
    bench
      .opening({ foe: 'bow' })
      .shows('zone second; pick user', 'user luck+1')
      .after('pick foe; at 10,4; pick user; at 1,4; until foe')
      .shows(`${BE_SHOT}; 10; luck; 2`, 'att -2 vs 6; user luck-1; foe E-3'),
  'mana-theft': strikes({ cost: '1E', reach: 1, att: 1, pow: null, onHit: 'user M+1; foe M-1' }),
  pounce: (bench) =>
    bench
      .acting({ paint: { obstacle: '4,4 5,4' } })
      .shows('use it; to 3,4; to 4,4; to 5,4', 'user E-1 M-1 at 5,4')
      .offers('walk'),
  'rip-around': strikes({ ...BLADE, arms: 'melee', cost: '3E 1M', att: 3, onHit: 'foe E-2 faces north' }),
  barrage(bench) {
    strikes({ ...BOW, arms: 'ranged', cost: '4E 2M' })(bench);
    bench
      .acting({ user: 'bow', others: ['blue:other 5,5'] })
      .after('use it with bow; target foe; 8 1')
      .shows('target other; 8 1; target foe; 2', 'att 1 vs 6; pow 2 vs 5; att 0 vs 6');
  },
  camouflage(bench) {
    bench.reacting({ foe: '6,4 bow' }).shows(`${BE_SHOT}; 6`, 'total cover; foe E-3');
    bench.reacting({ foe: '5,4 bow' }).shows(`${BE_SHOT}; 2`, 'att 2 vs 6; foe E-3');
  },
  contort(bench) {
    bench.reacting({ foe: 'blade+frost' }).after(`${BE_CUT}; 10`).shows('react it', 'user E-2 M-1');
    answersAttacks(bench);
  },
  'deep-cover'(bench) {
    const trial = bench
      .opening({ others: ['red:one reserve', 'red:two reserve'] })
      .after('zone second; pick user; pick foe; at 11,0; pick one; at 0,0')
      .bars('pick user; at 11,9');
    trial.after('pick two; at 0,1; pick user').offers('at 11,4').bars('at 11,3');
  },
  'scissor-strike'(bench) {
    strikes({
      gear: 'sabre mace',
      cost: '3E 2M',
      reach: 1,
      att: 2,
      pow: 5,
      critInjury: 2,
      onCrit: 'foe stun+1',
      is: ['sharp'],
    })(bench);
    bench.acting({ user: 'blade bow' }).bars('use it');
  },
};
