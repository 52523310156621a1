// The champions, opponents and minions that a pack has.
import { pointer } from '../../../core/problems';
import { resolve } from '../../../core/toolkit/references';
import type { ExpeditionEpisode } from '../../../generated/expedition';
import { settleRules } from '../../content/rules';
import { scenariosOf } from '../../content/scenarios';
import { championCard, minionCard, opponentCard, type UnitCard } from '../../content/unit-cards';
import type { Table } from '../../table';
import type { Stock } from '../stock';
import type { Likeness } from './faces';
import { giftsIn, type Track, tracksOf } from './tracks';

export interface Member {
  /** The id of its card in the pack. */
  id: string;
  card: UnitCard;
  likeness: Likeness;
  tracks: Track[];
  imprint: string;
  path?: string;
  /** The chosen scenarios that it takes part in. */
  tables: Table[];
}

type Listed = Pick<Member, 'id' | 'card' | 'imprint' | 'path'>;

/** The episode's own, then the guests of all its scenarios, so that choosing scenarios changes nobody's look. */
function listed({ episode, lookUp }: Stock, shelf: 'champions' | 'opponents'): Listed[] {
  const entry = (content: object, id: string, home: ExpeditionEpisode, path?: string): Listed => ({
    id: `${shelf}/${id}`,
    card: (shelf === 'champions' ? championCard : opponentCard)(content as never, id, home),
    imprint: home.title,
    path,
  });
  const guests = scenariosOf(episode)
    .flatMap(({ party, opponents }) => (shelf === 'champions' ? party : opponents))
    .flatMap((reference) => resolve(episode, shelf, reference, lookUp) ?? [])
    .filter((found) => found.episode !== episode);
  return [
    ...episode[shelf].map((each, index) => entry(each, each.id, episode, pointer('', shelf, index))),
    ...new Map(guests.map((found) => [found.id, entry(found.content, found.id, found.episode)])).values(),
  ];
}

const keyOf = (card: UnitCard): string => JSON.stringify(card);

/** The episode's own minion, and each other one under the name of the first scenario that has it. */
function listedMinions({ episode }: Stock): Listed[] {
  const usual = minionCard(settleRules(episode.rules), episode.id);
  const minions = new Map<string, Listed>([
    [keyOf(usual), { id: 'minion', card: usual, imprint: episode.title, path: '/rules/minion' }],
  ]);
  scenariosOf(episode).forEach(({ id, name, rules }, index) => {
    const card = minionCard(settleRules(episode.rules, rules), episode.id);
    const path = pointer('/scenarios', index, 'rules', 'minion');
    const first = minions.get(keyOf(card)) ?? { id: `minion/${id}`, card, imprint: episode.title, path };
    minions.set(
      keyOf(card),
      first.card === usual ? first : { ...first, imprint: `${first.imprint} · ${name}` },
    );
  });
  return [...minions.values()];
}

function takesPart(card: UnitCard, { cards, rules }: Table): boolean {
  if (card.kind === 'minion')
    return rules.supply.minion > 0 && keyOf(card) === keyOf(cards[cards.length - 1]);
  return cards.some(({ id, kind }) => id === card.id && kind === card.kind);
}

function likenessOf({ kind, colour, emblem }: UnitCard, place: number): Likeness {
  if (kind !== 'champion') return { kind, emblem };
  return { kind, colour, emblem, place: colour && emblem ? undefined : place };
}

export function castOf(stock: Stock): Member[] {
  const all = [...listed(stock, 'champions'), ...listed(stock, 'opponents'), ...listedMinions(stock)];
  const guests = all.map(({ card }) => card).filter(({ episode }) => episode !== stock.episode.id);
  const gifts = giftsIn(stock.episode, guests);
  return all
    .map((each, place) => ({
      ...each,
      likeness: likenessOf(each.card, place),
      tracks: tracksOf(each.card, gifts),
      tables: stock.tables.filter((table) => takesPart(each.card, table)),
    }))
    .filter(({ card, tables }) => tables.length > 0 || (stock.isWhole && card.kind !== 'minion'));
}

/** The most that any of some scenarios needs. */
export function mostOf(tables: readonly Table[], needOf: (table: Table) => number): number {
  return Math.max(0, ...tables.map(needOf));
}

export function partySize({ scenario }: Table): number {
  return scenario.party.length;
}
