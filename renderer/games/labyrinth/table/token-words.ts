import type { Card } from '../../../../engine/labyrinth/content/cards';
import { referredTo } from '../../../../engine/labyrinth/content/catalogue';
import type { Condition } from '../../../../engine/labyrinth/queries/roster';
import type { Token } from '../../../../engine/labyrinth/state';
import { type Table, tokenName } from '../../../../engine/labyrinth/table';
import { cardText } from '../../../../engine/labyrinth/text/trait-text';
import { LIVERIES, liveryOf } from '../looks';

export const CONDITION_WORDS: Record<Condition, string> = {
  standing: 'Ready',
  resting: 'Resting',
  wounded: 'Wounded',
  carried: 'Carried',
  hidden: 'Hidden',
  waiting: 'To be placed',
  escaped: 'Escaped',
  dead: 'Dead',
};

/** Also of a face-down token, as far as its card is known. */
export function nameOfToken(table: Table, { id, card, owner }: Token): string {
  if (id) return tokenName(table, id);
  const [known, seat] = [table.cards[card], table.seats[owner]];
  if (!known) return `a face-down token of ${seat.name}’s`;
  return seat ? `${LIVERIES[liveryOf(seat, known.kind)].name} ${known.name}` : known.name;
}

export function abilitiesOf({ cards }: Table, card: Card): string[] {
  return cardText(card.content, card.kind, (reference) => referredTo(cards, card, reference).name);
}
