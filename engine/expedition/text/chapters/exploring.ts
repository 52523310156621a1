import {
  type Block,
  bulleted,
  type Chapter,
  glossary,
  ours,
  paragraph,
  type Passage,
} from '../../../core/rulebook';
import { capitalised, count, listOf } from '../../../core/words';
import type { ExpeditionEpisode } from '../../../generated/expedition';
import { BASE_DECKS, type Card, cardsFor, DECK_NAMES } from '../../content/decks';
import type { DeckName, SettledRules } from '../../content/rules';
import { TOKEN_KINDS } from '../../rules/tokens';
import { effectsText } from '../effect-text';

export function exploring({ exploreOnce, restHealing, supply }: SettledRules): Chapter {
  const stock = [...TOKEN_KINDS, 'minion' as const].map((kind) => count(supply[kind], kind));
  return {
    id: 'exploring',
    title: 'Exploring',
    blocks: [
      paragraph(
        'Once the dice are spent, the champion explores the tile underfoot.',
        ours('A champion who was chosen but got nowhere still explores.'),
      ),
      glossary(
        {
          term: 'An empty tile',
          emblem: 'compass',
          prose: [
            'Draw a tile card to see what is there.',
            ours(
              exploreOnce
                ? 'Each tile gives only one tile card in the whole game.'
                : 'While the tile has no token, every visit draws a new card.',
            ),
          ],
        },
        { term: 'A dungeon', emblem: 'dungeon-gate', prose: ['Every visit draws a dungeon event.'] },
        {
          term: 'A settlement',
          emblem: 'village',
          prose: [
            'Gain 1 energy, and shop if you like.',
            ours(restHealing > 0 ? `The rest also heals ${restHealing} health.` : 'The rest heals nothing.'),
          ],
        },
        {
          term: 'Anywhere else',
          emblem: 'ancient-ruins',
          prose: [ours('Nothing happens on a ruin, a portal, a hazard, an entry or a spawn tile.')],
        },
      ),
      paragraph(
        'Tokens can run out.',
        ours(`The supply holds ${listOf(stock)}. Those that begin on the map come out of it.`),
      ),
      bulleted(
        ['With no dungeon or settlement left to place, draw a wilderness event instead.'],
        [
          'With no portal left, draw another card.',
          ours('If the deck holds nothing but portals, nothing happens.'),
        ],
        [
          'A dungeon that falls into ruin goes back to the supply.',
          ours('With no ruin left, the dungeon stands.'),
        ],
      ),
    ],
  };
}

function ruleOf(card: Card): Passage {
  if (card.effects) return { text: effectsText(card.effects) };
  // The published game does not say that a new settlement is visited at once.
  return card.id === 'settlement' ? ours(card.text) : { text: card.text };
}

function deckBlocks(
  deck: DeckName,
  rules: SettledRules,
  episode: Pick<ExpeditionEpisode, 'events'>,
): Block[] {
  const known = cardsFor(episode, deck);
  const held = Object.entries(rules.decks[deck]).filter(([, copies]) => copies > 0);
  const total = held.reduce((sum, [, copies]) => sum + copies, 0);
  if (total === 0) return [paragraph(`The ${DECK_NAMES[deck]} deck has no cards in this game.`)];
  const entries = held.map(([id, copies]) => {
    const card = known.get(id);
    return {
      term: `${card?.name ?? capitalised(id.replaceAll('-', ' '))} ×${copies}`,
      emblem: card?.emblem,
      prose: [card ? ruleOf(card) : 'One of this episode’s own events. Do what it says.'],
    };
  });
  return [paragraph(`The ${DECK_NAMES[deck]} deck has ${count(total, 'card')}.`), glossary(...entries)];
}

export function decks(rules: SettledRules, episode: Pick<ExpeditionEpisode, 'events'>): Chapter {
  return {
    id: 'decks',
    title: 'The cards',
    blocks: [
      paragraph(
        'A card does not come round again until its whole deck has been used up and shuffled, so it pays to watch what is left.',
        ours(
          'The number of copies of each card is our choice, or the episode’s. A deck without any cards does nothing.',
        ),
      ),
      ...BASE_DECKS.flatMap((deck) => deckBlocks(deck, rules, episode)),
      paragraph(
        'Each episode brings two decks of challenges, one for the wilderness and one for dungeons. A challenge is a little story with a test: pass or fail, the card tells you what comes of it.',
        ours('If it puts the champion out, the rest is skipped, though an enemy that it calls still comes.'),
      ),
    ],
  };
}
