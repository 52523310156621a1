import { type Chapter, glossary, paragraph } from '../../../core/rulebook';
import type { SettledRules } from '../../content/rules';

/** The book-keeping that the app does unseen. */
export function atTheTable({ exploreOnce }: SettledRules): Chapter {
  const explored = {
    term: 'Explored tiles',
    emblem: 'compass',
    prose: ['Leave an explored marker on each tile that has given its tile card.'],
  };
  return {
    id: 'at-the-table',
    title: 'At the table',
    blocks: [
      paragraph(
        'Choose a scenario and follow its set-up page, which says what to lay out and which cards go in each deck. Where that page and these rules differ, the page is right.',
      ),
      glossary(
        {
          term: 'Drawing',
          emblem: 'card-draw',
          prose: [
            'Turn over the top card, do what it says, and lay it face up beside its deck. Anyone may look through those. When you must draw from a deck that is used up, shuffle all its cards and begin again.',
          ],
        },
        {
          term: 'Tracks',
          emblem: 'abacus',
          prose: [
            'Health and energy run down the edges of a card. Lay a track marker beside the card, pointing at the number. A long track has ones and tens, with a marker for each.',
          ],
        },
        {
          term: 'What you own',
          emblem: 'knapsack',
          prose: [
            'Keep gold and experience tokens by each champion’s card, and make change as you need. Tick what you buy in pencil, on the back of the card.',
          ],
        },
        {
          term: 'Markers',
          emblem: 'knocked-out-stars',
          prose: [
            'Where an episode needs them, there are markers for a stunned piece, a bonus that lasts, and a power that works once a game. Lay one on the card, and take it off when it no longer holds.',
          ],
        },
        {
          term: 'Pieces',
          emblem: 'meeple',
          prose: [
            'Champions and opponents each have a standee and a token; use whichever you like. An opponent that is off the map waits on its card. Minions are numbered: note the order in which they come, since the oldest moves first.',
          ],
        },
        ...(exploreOnce ? [explored] : []),
        {
          term: 'Rounds',
          emblem: 'sands-of-time',
          prose: [
            'The round marker starts on 1 of the set-up page’s track, and goes on once the enemies have moved. A pencil tick does as well.',
          ],
        },
        {
          term: 'Safe or out',
          emblem: 'flying-flag',
          prose: ['Stand a safe champion on their card. One who is out goes back in the box.'],
        },
      ),
    ],
  };
}
