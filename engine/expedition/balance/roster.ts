// Numbers everything on a table that the lab counts. A thing's place in its list is its slot in the counters.
import type { Link } from '../../balance/report';
import { type Card, DECK_IDS, type DeckId } from '../content/decks';
import type { Power, UnitCard } from '../content/unit-cards';
import type { Table } from '../table';
import { cardLink, powerLink, unitLink } from './links';

export interface Listed {
  slot: number;
  id: string;
  name: string;
  link?: Link;
}

export type ListedUnit = Listed & { card: UnitCard };
export type ListedPower = Listed & { power: Power; owner: ListedUnit };
export type ListedCard = Listed & { card: Card; deck: DeckId };

export interface Roster {
  /** As the table's cards: the champions, then the enemies. */
  units: ListedUnit[];
  champions: ListedUnit[];
  enemies: ListedUnit[];
  powers: ListedPower[];
  cards: ListedCard[];
  /** What can cost a champion health: the enemies, the cards by name, and last of all whatever else. */
  causes: Listed[];
}

const numbered = <Thing>(things: Thing[]): (Thing & { slot: number })[] =>
  things.map((thing, slot) => ({ ...thing, slot }));

export function rosterOf(table: Table): Roster {
  const units = numbered(
    table.cards.map((card) => ({ id: card.id, name: card.name, link: unitLink(table, card), card })),
  );
  const powers = units.flatMap((owner) =>
    owner.card.powers.map((power) => {
      const link = powerLink(table, owner.card, power);
      return { id: `${owner.id}/${power.id}`, name: power.name, link, power, owner };
    }),
  );
  const cards = DECK_IDS.flatMap((deck) =>
    table.decks[deck].cards.map((card) => {
      return { id: `${deck}/${card.id}`, name: card.name, link: cardLink(table, deck, card), card, deck };
    }),
  );
  const enemies = units.filter(({ card }) => card.kind !== 'champion');
  const cardsByName = new Map(cards.map((card) => [card.name, card]));
  return {
    units,
    champions: units.filter(({ card }) => card.kind === 'champion'),
    enemies,
    powers: numbered(powers),
    cards: numbered(cards),
    causes: numbered([
      ...enemies,
      ...cardsByName.values(),
      { id: 'other/powers', name: 'The party’s own powers' },
    ]),
  };
}

/** The slot that counts one champion's falls to one cause. */
export function deathSlot({ causes }: Roster, champion: number, cause: number): number {
  return champion * causes.length + cause;
}
