import { type Chapter, glossary, paragraph } from '../../../core/rulebook';

/** The book-keeping that the app does unseen. */
export function atTheTable(): Chapter {
  return {
    id: 'at-the-table',
    title: 'At the table',
    blocks: [
      paragraph(
        'Choose a scenario and follow its set-up page, which shows the layout and says which rooms and tokens to use. Where that page and these rules differ, the page is right.',
      ),
      glossary(
        {
          term: 'Your screen',
          emblem: 'theater-curtains',
          prose: [
            'Keep your cards and your unplaced tokens behind it. Lay played cards face up in front of it.',
          ],
        },
        {
          term: 'Standees and tokens',
          emblem: 'meeple',
          prose: [
            'Hide a character as a token. When it is revealed, swap the token for its standee. When it is wounded, swap back, and lay the token face up.',
          ],
        },
        {
          term: 'Carrying',
          emblem: 'knapsack',
          prose: ['Put what a character carries under it, and move them together.'],
        },
        {
          term: 'Turning a room',
          emblem: 'clockwise-rotation',
          prose: ['Lift it or slide it clear with all that is on it, turn it, and put it back.'],
        },
        {
          term: 'Markers',
          emblem: 'broken-wall',
          prose: [
            'Mark each portcullis that is open or broken, each broken wall or bridge, each illusion and each flooded square. Mark a pedestal or a library once it is empty.',
          ],
        },
        {
          term: 'The score',
          emblem: 'laurel-crown',
          prose: [
            'Keep the characters that you have brought out or killed in front of your screen, and count your VP in the open.',
          ],
        },
        {
          term: 'Chance',
          emblem: 'card-random',
          prose: [
            'Where the rules call for chance, shuffle the tokens, rooms or cards in question face down, and draw.',
          ],
        },
      ),
    ],
  };
}
