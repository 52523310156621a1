// Weapons, and enchantments on a Blade. Pow includes the Str of 1.
import type { Bench, Demonstration } from '../../bench';
import { BLADE, type Blow, strikes } from '../striking';

type Extras = Partial<Blow>;

const weapon = (cost: string, att: number, pow: number, reach: number, ...extras: Extras[]): Demonstration =>
  strikes(Object.assign({ action: 'attack it', cost, att, pow, reach }, ...extras));

const [RANGED, STUNS, WOUNDS]: Extras[] = [{ kind: 'ranged' }, { onCrit: 'foe stun+1' }, { critInjury: 1 }];
const [MULTI, SHARP, UNSTABLE]: Extras[] = [{ is: ['repeatable'] }, { is: ['sharp'] }, { is: ['unstable'] }];

/** It is thrown 3 further than it reaches, for 1 more Endurance. */
const throwable =
  (att: number, pow: number, reach: number): Demonstration =>
  (bench: Bench) => {
    weapon('2E', att, pow, reach, WOUNDS)(bench);
    weapon('3E', att, pow, reach + 3, WOUNDS, RANGED, { action: 'use throw with it' })(bench);
  };

export const WEAPONS: Record<string, Demonstration> = {
  blade: weapon('2E', 2, 3, 1, { critPow: 2 }),
  dagger: weapon('2E', 1, 2, 1, WOUNDS, MULTI),
  mace: weapon('3E', 1, 4, 1, STUNS),
  spear: weapon('2E', 2, 2, 2, WOUNDS),
  bow: weapon('3E', 2, 2, 5, WOUNDS, RANGED),
  pike: weapon('2E', 2, 3, 3, WOUNDS),
  longbow: weapon('3E', 3, 3, 7, WOUNDS, RANGED),
  staff: weapon('2E', 0, 2, 2, STUNS),
  'heavy-crossbow': weapon('3E', 2, 4, 5, WOUNDS, RANGED),
  'long-sword': weapon('2E', 3, 4, 1, { critPow: 3 }),
  hammer: weapon('2E', 0, 4, 1, STUNS),
  javelin: throwable(2, 2, 2),
  flail: weapon('3E', 3, 3, 1, STUNS),
  'broad-ax': weapon('3E', 0, 5, 1, STUNS),
  'short-bow': weapon('2E', 1, 2, 5, WOUNDS, RANGED, MULTI),
  sabre: weapon('2E', 2, 2, 1, { critInjury: 2 }, SHARP),
  'throwing-blade': throwable(2, 3, 1),
  scepter: weapon('2E', 1, 2, 1, STUNS),
  'great-club': weapon('3E', 2, 5, 1, STUNS, { critPow: 2 }),
  pistol: weapon('2E', 0, 4, 4, { critPow: 2 }, RANGED, UNSTABLE),
  rifle: weapon('3E', 1, 5, 7, { critPow: 3 }, RANGED, UNSTABLE),
  'dire-blade': weapon('4E', 2, 6, 2, { critPow: 4 }),
  shiv: weapon('2E', 2, 2, 1, WOUNDS, MULTI),
  'chain-whip': weapon('2E', 3, 2, 2, { onCrit: 'foe hex+2' }),
  'light-crossbow': weapon('2E', 2, 3, 4, WOUNDS, RANGED),
  scythe: weapon('3E', 2, 4, 2, WOUNDS, SHARP),
  halberd: weapon('2E', 1, 3, 2, { critPow: 2 }),
  claw: weapon('2E', 0, 3, 1, { critPow: 2 }, MULTI),
  bite: weapon('2E', 0, 4, 1, { critPow: 2 }),
};

const onBlade = (extras: Extras): Demonstration => strikes({ ...BLADE, action: 'attack blade', ...extras });

export const ENCHANTMENTS: Record<string, Demonstration> = {
  bright: onBlade({ damage: 'light', att: 3 }),
  unicorn(bench) {
    onBlade({ damage: 'light', reach: 2, is: ['blind to cover'] })(bench);
    bench
      .acting({ user: 'bow+unicorn', foe: '10,4' })
      .shows('attack bow; target foe; 2', 'att 1 vs 6; user E-3');
  },
  thunder: onBlade({ damage: 'electric', onInjury: 'foe stun+1' }),
  quick: onBlade({ damage: 'electric', ...MULTI }),
  frost: onBlade({ damage: 'cold', onHit: 'foe E-1' }),
  crystal: onBlade({ damage: 'cold', is: ['silent'] }),
  rune: onBlade({ damage: 'magic', onHit: 'foe M-1' }),
  silver: onBlade({ damage: 'magic', att: 3, pow: 4 }),
  flame: onBlade({ damage: 'fire', pow: 4 }),
  destruction: onBlade({ damage: 'fire', area: 'blast', is: ['a danger to its user'] }),
  chaotic(bench) {
    onBlade({ damage: 'magic', onInjury: 'foe flee+1' })(bench);
    bench
      .acting({ foe: 'with-fearless' })
      .shows('attack blade; target foe; 8 3', 'att 2 vs 6; magic 3 vs 5; user E-2; foe injuries+1');
  },
  adamantine: onBlade({ damage: 'magic', pow: 5 }),
  shadow: onBlade({ damage: 'dark', onHit: 'foe hex+1' }),
  vorpal: onBlade({ damage: 'dark', onCrit: 'foe defeated' }),
  corrosive: onBlade({ damage: 'acid', onInjury: 'foe poison+1' }),
  vampiric: onBlade({ damage: 'acid', onInjury: 'user injuries-1' }),
};
