import { capitalised } from '../../../core/words';
import type { Cutout } from '../../../print/components';
import { TOKEN } from '../../../print/sizes';
import { COUNTERS, STATUSES } from '../../content/vocabulary';
import { SEATS } from '../../table';
import { face, type Secret, type Token } from '../faces';
import { forObjective, hasEffect, sideSizeOf } from '../needs';
import { mostOf, type Stock } from '../stock';

const OF_A_STATUS = 5;
const OF_ANOTHER_COUNTER = 3;
const ORE = 10;
/** The supplement's one treasure and four pieces of junk, for a dungeon that the players build. */
const USUAL_CHESTS = 5;

export function tokenName(token: Token): string {
  return capitalised(token.type === 'counter' ? token.counter : token.type);
}

/** Both sides are the same, so it does not matter how it falls. */
function disc(content: Token, group: string, count: number): Cutout {
  const name = 'seat' in content ? `${capitalised(content.seat)} ${content.type}` : tokenName(content);
  const side = face('token', content, TOKEN);
  const id = `tokens/${name.toLowerCase().replace(' ', '-')}`;
  return {
    id,
    name,
    part: 'tokens',
    shape: 'disc',
    group,
    count,
    front: side,
    back: side,
    hasPlainBack: true,
  };
}

/** Square, since straight cuts come out alike, and a disc cut by hand can be known again. */
function secret(front: Secret, back: Secret, group: string, count: number): Cutout {
  return {
    id: `tokens/${front}`,
    name: capitalised(front),
    part: 'tokens',
    shape: 'square',
    group,
    count,
    front: face('secret', front, TOKEN),
    back: face('secret', back, TOKEN),
    hasPlainBack: true,
  };
}

function counters(stock: Stock): Cutout[] {
  return COUNTERS.filter((counter) =>
    hasEffect(stock, (effect) => effect.type === 'add-counter' && effect.counter === counter),
  ).map((counter) =>
    disc(
      { type: 'counter', counter },
      'Counters',
      STATUSES.includes(counter) ? OF_A_STATUS : OF_ANOTHER_COUNTER,
    ),
  );
}

function markers(stock: Stock): Cutout[] {
  const characters = 2 * mostOf(stock, sideSizeOf);
  const marker = (content: Token, count = 1): Cutout => disc(content, 'Markers', count);
  return [
    marker({ type: 'injury' }, characters),
    marker({ type: 'activated' }, characters),
    ...(['turn', 'attacker', 'defender'] as const).map((type) => marker({ type })),
    ...(['meteor', 'plan'] as const)
      .filter((type) => hasEffect(stock, (effect) => effect.type === type))
      .flatMap((type) => SEATS.map((seat) => marker({ type, seat }))),
    marker(
      { type: 'stronghold' },
      forObjective(stock, 'stronghold', () => 1),
    ),
    marker(
      { type: 'ore' },
      forObjective(stock, 'mining', () => ORE),
    ),
  ];
}

function secrets(stock: Stock): Cutout[] {
  const chests = forObjective(stock, 'treasure-hunt', ({ board }) =>
    Math.max(board.treasures.length, USUAL_CHESTS),
  );
  const orders = forObjective(stock, 'breakthrough', sideSizeOf);
  return [
    secret('treasure', 'chest', 'Treasure and junk', Math.min(1, chests)),
    secret('junk', 'chest', 'Treasure and junk', chests - 1),
    secret('runner', 'orders', 'Runner and escorts', Math.min(1, orders)),
    secret('escort', 'orders', 'Runner and escorts', orders - 1),
  ];
}

export function tokens(stock: Stock): Cutout[] {
  return [...counters(stock), ...markers(stock), ...secrets(stock)].filter(({ count }) => count > 0);
}
