import { capitalised } from '../../../core/words';
import type { Cutout } from '../../../print/components';
import { abridged } from '../../../print/furniture';
import { type Card, LISTS } from '../../content/cards';
import { referencesOf, referredTo } from '../../content/catalogue';
import type { Table } from '../../table';
import { face, type PlayingKind } from '../faces';
import { pathOf } from './tokens';

/** Partners have the same colour, so a seat's cards are in that of its objects. */
export function playingCards({ seats, rules, episode }: Table): Cutout[] {
  const imprint = abridged(episode.title);
  const hand: [PlayingKind, (number | undefined)[]][] = [
    ['action', rules.actionCards],
    ['jump', Array.from({ length: rules.jumpCards })],
    ['combat', rules.combatCards],
  ];
  return seats.flatMap(({ objectColour: livery }) =>
    hand.flatMap(([kind, values]) =>
      values.map((value): Cutout => ({
        id: ['cards', livery, kind, value ?? []].flat().join('/'),
        name: `${capitalised(livery)} ${kind} card ${value ?? ''}`.trim(),
        part: 'cards',
        shape: 'card',
        group: `${capitalised(livery)} ${kind} cards`,
        count: 1,
        front: face('playing-card', { kind, value, livery, imprint }),
        back: face('playing-card', { kind, livery, faceDown: true, imprint }),
        hasPlainBack: true,
      })),
    ),
  );
}

/** All the players share one. */
export function referenceCard(table: Table, card: Card): Cutout {
  const { kind, content } = card;
  const imprint = abridged(table.episode.title);
  const characters = referencesOf(card).map((reference) => {
    const { id, name } = referredTo(table.cards, card, reference).content;
    return { id, name };
  });
  const episode = { id: content.art ? card.episode.id : '', characters };
  return {
    id: `${LISTS[kind]}/${card.id}`,
    name: card.name,
    part: LISTS[kind],
    path: pathOf(table, card),
    shape: 'card',
    group: `${capitalised(kind)} cards`,
    count: 1,
    front: face('token-card', { kind, content, episode, imprint }),
    back: face('token-card-back', { kind, imprint }),
    hasPlainBack: true,
  };
}
