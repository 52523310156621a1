// What stands on the map, and what the champions spend.
import { capitalised } from '../../../core/words';
import type { Cutout } from '../../../print/components';
import { settleRules } from '../../content/rules';
import { CURRENCIES } from '../../rules/buying';
import { TOKEN_KINDS } from '../../rules/tokens';
import type { Stock } from '../stock';
import { type Member, mostOf, partySize } from './cast';
import { face, type Token } from './faces';

/** What each champion can hold at the least, whatever the others have. The change is pooled, so one alone can hold more. */
const PURSES = { gold: 39, experience: 14 };
const COINS = [1, 5, 20];

/** Nothing, if none is needed. */
export function discs(id: string, name: string, group: string, count: number, token: Token): Cutout[] {
  return count > 0
    ? [{ id, name, part: 'tokens', shape: 'disc', group, count, front: face('token', token) }]
    : [];
}

/** 1 to `last`. */
export function numbersTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

const named = (cast: readonly Member[]): Member[] => cast.filter(({ card }) => card.kind !== 'minion');

function mapTokens({ tables }: Stock): Cutout[] {
  return TOKEN_KINDS.flatMap((kind) => {
    const count = mostOf(tables, ({ rules }) => rules.supply[kind]);
    return discs(`tokens/${kind}`, capitalised(kind), 'Map tokens', count, { type: 'map', kind });
  });
}

function unitTokens(cast: readonly Member[]): Cutout[] {
  return named(cast).flatMap(({ id, path, likeness, card: { name, kind } }) => {
    const group = kind === 'champion' ? 'Champion tokens' : 'Opponent tokens';
    const cut = discs(`tokens/${id}`, name, group, 1, { type: 'unit', likeness, name });
    return cut.map((each) => ({ ...each, path }));
  });
}

/** Minions with the same emblem share their tokens. */
function minionTokens({ episode }: Stock, cast: readonly Member[]): Cutout[] {
  const minions = cast.filter(({ card }) => card.kind === 'minion');
  const usual = settleRules(episode.rules).minion.emblem;
  return [...new Set(minions.map(({ card }) => card.emblem))].flatMap((emblem) => {
    const tables = minions.flatMap(({ card, tables }) => (card.emblem === emblem ? tables : []));
    const stem = emblem === usual ? 'tokens/minion' : `tokens/minion/${emblem}`;
    return numbersTo(mostOf(tables, ({ rules }) => rules.supply.minion)).flatMap((number) =>
      discs(`${stem}/${number}`, `Minion ${number}`, 'Minion tokens', 1, {
        type: 'minion',
        likeness: { kind: 'minion', emblem },
        number,
      }),
    );
  });
}

/** Enough for each champion to hold any sum up to its purse, or up to the highest price. */
function coins({ tables }: Stock, cast: readonly Member[], kind: 'item' | 'ability'): Cutout[] {
  const resource = CURRENCIES[kind];
  const purse = cast
    .flatMap(({ card }) => card.powers)
    .reduce(
      (most, power) => Math.max(most, power.kind === kind ? power.price : 0, power.cost[resource] ?? 0),
      PURSES[resource],
    );
  return COINS.flatMap((value, index) => {
    const each = Math.min(Math.floor(purse / value), (COINS[index + 1] ?? Infinity) / value - 1);
    const [name, group] = [`${value} ${resource}`, `${capitalised(resource)} tokens`];
    const count = each * mostOf(tables, partySize);
    return discs(`tokens/${resource}/${value}`, name, group, count, { type: 'coin', resource, value });
  });
}

export function tokens(stock: Stock, cast: readonly Member[]): Cutout[] {
  return [
    ...mapTokens(stock),
    ...unitTokens(cast),
    ...minionTokens(stock, cast),
    ...coins(stock, cast, 'item'),
    ...coins(stock, cast, 'ability'),
  ];
}

export function standees(cast: readonly Member[]): Cutout[] {
  return named(cast).map(({ id, path, likeness, card: { name, art, episode } }) => ({
    id: `standees/${id}`,
    name,
    part: 'standees',
    path,
    shape: 'standee',
    group: 'Standees',
    count: 1,
    front: face('standee', { likeness, name, art, episode: art ? episode : '' }),
  }));
}
