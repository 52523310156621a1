import type { Counter } from '../../../../engine/generated/skirmish';
import type { Secret, Token } from '../../../../engine/skirmish/print/faces';
import { tokenName } from '../../../../engine/skirmish/print/pieces/tokens';
import type { PieceLook } from '../../../print/pieces/piece-look';
import {
  COUNTER_EMBLEMS,
  DAMAGE_EMBLEMS,
  LIVERIES,
  MARKER_EMBLEMS,
  OBJECTIVE_EMBLEMS,
  TERRAIN_EMBLEMS,
} from '../looks';

const COUNTER_COLOURS: Record<Counter, string> = {
  stun: '#8f6a16',
  hex: '#5d3585',
  poison: '#3f6f24',
  flee: '#9a4a1a',
  luck: '#1f6f55',
  fork: '#2c6b7b',
};

const MARKERS = {
  injury: { colour: '#7d1d22', emblem: DAMAGE_EMBLEMS.mundane },
  activated: { colour: '#4f5b66', emblem: 'check-mark' },
  ore: { colour: '#6c3a86', emblem: TERRAIN_EMBLEMS.node },
  turn: { colour: '#4a3520', emblem: 'hourglass' },
  stronghold: { colour: '#7c5922', emblem: OBJECTIVE_EMBLEMS.stronghold },
  attacker: { colour: '#4a3520', emblem: 'crossed-swords' },
  defender: { colour: '#4a3520', emblem: 'shield' },
};

const OWNED_EMBLEMS = { meteor: MARKER_EMBLEMS.meteor, plan: 'd10' };

export function tokenLook(token: Token): PieceLook {
  const name = tokenName(token);
  if (token.type === 'counter')
    return {
      name,
      colour: COUNTER_COLOURS[token.counter],
      emblem: COUNTER_EMBLEMS[token.counter],
      rim: 'spiked',
    };
  if ('seat' in token)
    return { name, colour: LIVERIES[token.seat].colour, emblem: OWNED_EMBLEMS[token.type], rim: 'milled' };
  return { name, ...MARKERS[token.type] };
}

const [CHESTS, ORDERS] = ['#5a3a1e', '#2f3f4f'];

/** Both fronts of a heap have its colour, so that neither a cut edge nor a light behind it tells them apart. */
export const SECRET_LOOKS: Record<Secret, { colour: string; emblem: string; name?: string }> = {
  chest: { colour: CHESTS, emblem: MARKER_EMBLEMS.hidden },
  treasure: { colour: CHESTS, emblem: MARKER_EMBLEMS.treasure, name: 'Treasure' },
  junk: { colour: CHESTS, emblem: MARKER_EMBLEMS.junk, name: 'Junk' },
  orders: { colour: ORDERS, emblem: 'wax-seal' },
  runner: { colour: ORDERS, emblem: 'sprint', name: 'Runner' },
  escort: { colour: ORDERS, emblem: 'guards', name: 'Escort' },
};
