// What keeps count at a table, where there is no app to remember.
import { capitalised, signed } from '../../../core/words';
import type { Cutout } from '../../../print/components';
import { PLAIN } from '../../map/board';
import type { Table } from '../../table';
import { STAT_NAMES } from '../../text/effect-text';
import { voiceOf } from '../../text/power-text';
import type { Stock } from '../stock';
import { type Member, mostOf, partySize } from './cast';
import { face, type Faces } from './faces';
import { type Reach, reachOfCard, reachOfUnit, type Side } from './reach';
import { discs, numbersTo } from './tokens';
import { runsOf, type Track } from './tracks';

const GROUP = 'Markers';

/** Each is kept until its moment, unless it comes at that very moment. */
const ONE_USE = {
  'test-bonus': { label: 'next test', moment: 'test' },
  'extra-damage': { label: 'next damage dealt', moment: 'attacking' },
  'prevent-damage': { label: 'next damage taken', moment: 'attacked' },
};

/** One scenario with all who can be in it. A champion or an opponent that no scenario has can be swapped into any. */
interface Sitting {
  table: Table;
  reaches: Reach[];
}

function sittingsOf({ tables }: Stock, cast: readonly Member[]): Sitting[] {
  return tables.map((table) => {
    const units = cast.filter((member) => member.tables.length === 0 || member.tables.includes(table));
    const cards = Object.values(table.decks).flatMap((deck) => deck.cards);
    return {
      table,
      reaches: [...units.flatMap(({ card }) => reachOfUnit(card)), ...cards.flatMap(reachOfCard)],
    };
  });
}

function unitsOn(table: Table, side: Side): number {
  return side === 'champion' ? partySize(table) : table.scenario.opponents.length + table.rules.supply.minion;
}

/** One for every unit that the effects of a kind can land on. */
function neededFor(sittings: readonly Sitting[], isOfKind: (reach: Reach) => boolean): number {
  const needs = sittings.map(({ table, reaches }) => {
    const onSide = (side: Side): number => {
      const found = reaches.filter((reach) => reach.side === side && isOfKind(reach));
      return Math.min(unitsOn(table, side), found.every(({ isOwn }) => isOwn) ? found.length : Infinity);
    };
    return onSide('champion') + onSide('enemy');
  });
  return Math.max(0, ...needs);
}

function pointers(id: string, name: string, count: number, content: Faces['pointer']): Cutout[] {
  const front = face('pointer', content);
  return count > 0
    ? [{ id, name, part: 'tokens', shape: 'square', group: 'Track markers', count, front }]
    : [];
}

function markersOn({ card, tracks }: Member, resource: Track['resource']): number {
  const track = tracks.find((each) => each.resource === resource);
  // A minion that falls to any blow has no health to count.
  return track && track.most > (card.kind === 'minion' ? 1 : 0) ? runsOf(track).length : 0;
}

function trackMarkers({ tables }: Stock, cast: readonly Member[]): Cutout[] {
  const named = cast.filter(({ card }) => card.kind !== 'minion');
  const shared = (['health', 'energy'] as const).flatMap((resource) => {
    const forSpares = named.reduce(
      (most, member) => Math.max(most, member.tables.length === 0 ? markersOn(member, resource) : 0),
      0,
    );
    const count = mostOf(tables, (table) =>
      named
        .filter((member) => member.tables.includes(table))
        .reduce((sum, member) => {
          const hasTrack = member.tracks.some((track) => track.resource === resource);
          return sum + (hasTrack ? Math.max(forSpares, markersOn(member, resource)) : 0);
        }, 0),
    );
    return pointers(`markers/${resource}`, capitalised(resource), count, { resource });
  });

  const hardy = cast.filter((member) => member.card.kind === 'minion' && markersOn(member, 'health') > 0);
  const each = Math.max(0, ...hardy.map((member) => markersOn(member, 'health')));
  const supply = mostOf(
    hardy.flatMap((member) => member.tables),
    ({ rules }) => rules.supply.minion,
  );
  const numbered = numbersTo(supply).flatMap((minion) =>
    pointers(`markers/health/minion/${minion}`, `Health of minion ${minion}`, each, {
      resource: 'health',
      minion,
    }),
  );
  return [...shared, ...numbered];
}

function usedMarkers(cast: readonly Member[]): Cutout[] {
  return cast.flatMap(({ id: owner, card, likeness }) =>
    card.powers
      .filter(({ conditions }) => conditions.some((each) => each.type === 'once' && each.per === 'game'))
      .flatMap(({ id, name, kind, emblem }) =>
        discs(`markers/used/${owner}/${id}`, `Used: ${name}`, GROUP, 1, {
          type: 'used',
          likeness,
          power: { name, kind, emblem },
        }),
      ),
  );
}

/** What an effect leaves on a unit for longer than a turn, if anything. */
function boonOf({ effect, power, side }: Reach): { id: string; label: string; amount: number } | undefined {
  if (power?.trigger === 'always') return undefined;
  const boon = (kind: string, label: string, amount: number): ReturnType<typeof boonOf> => ({
    id: `markers/${kind}/${amount < 0 ? 'minus' : 'plus'}-${Math.abs(amount)}`,
    label,
    amount,
  });
  if (effect.type === 'stat')
    return effect.lasts === 'round' || effect.lasts === 'game'
      ? boon(effect.stat, STAT_NAMES[effect.stat], effect.amount)
      : undefined;
  if (effect.type !== 'test-bonus' && effect.type !== 'extra-damage' && effect.type !== 'prevent-damage')
    return undefined;
  const { label, moment } = ONE_USE[effect.type];
  if (power && voiceOf(power, side).during === moment) return undefined;
  return boon(effect.type, label, effect.type === 'prevent-damage' ? -effect.amount : effect.amount);
}

function boonMarkers(sittings: readonly Sitting[]): Cutout[] {
  const boons = sittings.flatMap(({ reaches }) => reaches.flatMap((reach) => boonOf(reach) ?? []));
  return [...new Map(boons.map((boon) => [boon.id, boon])).values()].flatMap(({ id, label, amount }) => {
    const count = neededFor(sittings, (reach) => boonOf(reach)?.id === id);
    return discs(id, `${signed(amount)} ${label}`, GROUP, count, { type: 'boon', label, amount });
  });
}

/** One tile at most is explored in a round. */
function exploredTiles({ rules, board }: Table): number {
  if (!rules.exploreOnce) return 0;
  return Math.min(rules.roundLimit, [...board.symbols].filter((symbol) => symbol === PLAIN).length);
}

export function markers(stock: Stock, cast: readonly Member[]): Cutout[] {
  const sittings = sittingsOf(stock, cast);
  const counts = {
    round: Math.min(1, stock.tables.length),
    stunned: neededFor(sittings, ({ effect }) => effect.type === 'stun' || effect.type === 'lose-turn'),
    explored: mostOf(stock.tables, exploredTiles),
  };
  return [
    ...trackMarkers(stock, cast),
    ...(['round', 'stunned', 'explored'] as const).flatMap((type) =>
      discs(`markers/${type}`, capitalised(type), GROUP, counts[type], { type }),
    ),
    ...usedMarkers(cast),
    ...boonMarkers(sittings),
  ];
}
