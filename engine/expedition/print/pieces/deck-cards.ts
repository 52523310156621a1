import { pointer } from '../../../core/problems';
import { capitalised } from '../../../core/words';
import type { ExpeditionEpisode } from '../../../generated/expedition';
import type { Cutout } from '../../../print/components';
import { type Card, DECK_IDS, DECK_NAMES, type DeckId } from '../../content/decks';
import type { Table } from '../../table';
import type { Stock } from '../stock';
import { builtInRule } from './card-rules';
import { face, type Faces } from './faces';

/** Each card that a deck has in any scenario, as often as the scenario that has the most. */
function merged(tables: readonly Table[], deck: DeckId): { card: Card; count: number }[] {
  const held = new Map<string, { card: Card; count: number }>();
  for (const { cards, counts } of tables.map(({ decks }) => decks[deck]))
    cards.forEach((card, index) =>
      held.set(card.id, { card, count: Math.max(counts[index], held.get(card.id)?.count ?? 0) }),
    );
  return [...held.values()];
}

function drawnOf(
  { id, ...card }: Card,
  deck: DeckId,
  episode: ExpeditionEpisode,
): Faces['deck-card']['card'] {
  if (card.challenge) return { ...card, challenge: { ...card.challenge, id: '' } };
  return card.effects ? card : { ...card, text: builtInRule(id, deck, episode) };
}

export function deckCards({ episode, tables }: Stock): Cutout[] {
  const imprint = episode.title;
  return DECK_IDS.flatMap((deck) => {
    const isChallenge = deck.endsWith('-challenge');
    const list = isChallenge ? 'challenges' : 'events';
    const paths = new Map(episode[list]?.map(({ id }, index) => [id, pointer('', list, index)]));
    return merged(tables, deck).map(({ card, count }): Cutout => ({
      id: isChallenge ? `challenges/${card.id}` : `decks/${deck}/${card.id}`,
      name: card.name,
      part: isChallenge ? 'challenges' : 'decks',
      path: paths.get(card.id),
      shape: 'card',
      group: `${capitalised(DECK_NAMES[deck])} deck`,
      count,
      front: face('deck-card', {
        deck,
        card: drawnOf(card, deck, episode),
        episode: card.art || card.face ? episode.id : '',
        imprint,
      }),
      back: face('deck-back', { deck, imprint }),
      hasPlainBack: true,
    }));
  });
}
