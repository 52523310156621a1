import { capitalised } from '../../core/words';
import type {
  Challenge,
  ChallengeDeck,
  Effect,
  EventCard,
  ExpeditionEpisode,
} from '../../generated/expedition';
import type { DeckName, SettledRules } from './rules';

export type DeckId = DeckName | `${ChallengeDeck}-challenge`;

export const BASE_DECKS: readonly DeckName[] = ['tile', 'wilderness', 'dungeon', 'spawn'];
export const DECK_IDS: readonly DeckId[] = [...BASE_DECKS, 'wilderness-challenge', 'dungeon-challenge'];

export const DECK_NAMES: Record<DeckId, string> = {
  tile: 'tile',
  wilderness: 'wilderness event',
  dungeon: 'dungeon event',
  spawn: 'spawn',
  'wilderness-challenge': 'wilderness challenge',
  'dungeon-challenge': 'dungeon challenge',
};

export interface Card {
  readonly id: string;
  readonly name: string;
  readonly emblem?: string;
  readonly art?: string;
  /** A picture of the whole card. */
  readonly face?: string;
  /** A built-in card's rule, or an author's line of story. */
  readonly text: string;
  /** On a card that is nothing but data. The rules know the other built-in cards by their ids. */
  readonly effects?: readonly Effect[];
  readonly challenge?: Challenge;
}

export interface Deck {
  readonly cards: readonly Card[];
  /** How many of each card the whole deck holds. */
  readonly counts: readonly number[];
}

const card = (id: string, emblem: string, text: string, effects?: Effect[]): Card => ({
  id,
  name: capitalised(id),
  emblem,
  text,
  effects,
});

const TILE_CARDS = [
  card('wilderness', 'forest', 'Draw a wilderness event.'),
  card('dungeon', 'dungeon-gate', 'Place a dungeon here, and draw a dungeon event.'),
  card('settlement', 'village', 'Place a settlement here, then rest and shop in it.'),
];

const SPAWN_CARDS = [
  card('easy', 'paw-print', 'The easy opponent appears, or a minion if it is abroad already.'),
  card('medium', 'claw-slashes', 'The medium opponent appears, or a minion if it is abroad already.'),
  card('hard', 'crowned-skull', 'The hard opponent appears, or a minion if it is abroad already.'),
];

const EVENT_CARDS = [
  card('portal', 'magic-portal', 'Place a portal here, and gain 1 experience.'),
  card('hazard', 'thorny-vine', 'Place a hazard here.'),
  card('catastrophe', 'falling-rocks', 'The dungeon falls in, and becomes a ruin.'),
  card('challenge', 'rolling-dices', 'Draw a challenge, and test against its rating.'),
  card('caravan', 'old-wagon', 'Traders share your road for a mile.', [
    { type: 'gold', amount: 1 },
    { type: 'shop' },
  ]),
  card('treasure', 'two-coins', 'Something glints in the dust.', [{ type: 'gold', amount: 1 }]),
  card('hoard', 'open-treasure-chest', 'Nobody has opened this in an age.', [
    { type: 'gold', amount: 2 },
    { type: 'experience', amount: 1 },
  ]),
  card('spawn', 'evil-eyes', 'You have been noticed.', [{ type: 'spawn' }]),
];

export const BUILT_IN_CARDS: Record<DeckName, readonly Card[]> = {
  tile: TILE_CARDS,
  wilderness: EVENT_CARDS,
  dungeon: EVENT_CARDS,
  spawn: SPAWN_CARDS,
};

export function fromEvent(event: EventCard): Card {
  const replaced = EVENT_CARDS.find(({ id }) => id === event.id);
  const {
    id,
    name = capitalised(id.replaceAll('-', ' ')),
    emblem = replaced?.emblem,
    art,
    face,
    text = '',
    effects,
  } = event;
  return { id, name, emblem, art, face, text, effects };
}

export function fromChallenge(challenge: Challenge): Card {
  const { id, name, emblem, art, face, text } = challenge;
  return { id, name, emblem, art, face, text, challenge };
}

/** The cards that a deck may name: the built-in ones, and the author's events over them. */
export function cardsFor(episode: Pick<ExpeditionEpisode, 'events'>, deck: DeckName): Map<string, Card> {
  const cards = [...BUILT_IN_CARDS[deck], ...(episode.events ?? []).map(fromEvent)];
  return new Map(cards.map((each) => [each.id, each]));
}

/** The cards that a condition may wait for, in one deck or in any. */
export function cardsNamedBy(episode: ExpeditionEpisode, deck?: DeckName | 'challenge'): Map<string, Card> {
  const cardsOf = (each: DeckName | 'challenge'): Card[] =>
    each === 'challenge'
      ? (episode.challenges ?? []).map(fromChallenge)
      : [...cardsFor(episode, each).values()];
  const cards = (deck ? [deck] : (['challenge', ...BASE_DECKS] as const)).flatMap(cardsOf);
  return new Map(cards.map((each) => [each.id, each]));
}

export function buildDecks(episode: ExpeditionEpisode, rules: SettledRules): Record<DeckId, Deck> {
  const base = (deck: DeckName): Deck => {
    const known = cardsFor(episode, deck);
    const held = Object.entries(rules.decks[deck]).filter(([, count]) => count > 0);
    return { cards: held.map(([id]) => known.get(id)!), counts: held.map(([, count]) => count) };
  };
  const challenges = (deck: ChallengeDeck): Deck => {
    const cards = (episode.challenges ?? [])
      .filter((challenge) => challenge.deck === deck)
      .map(fromChallenge);
    return { cards, counts: cards.map(() => 1) };
  };
  return {
    tile: base('tile'),
    wilderness: base('wilderness'),
    dungeon: base('dungeon'),
    spawn: base('spawn'),
    'wilderness-challenge': challenges('wilderness'),
    'dungeon-challenge': challenges('dungeon'),
  };
}
