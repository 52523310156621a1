import { freeze } from 'immer';
import { expeditionAuthoring as authoring } from '../../../expedition/editing/authoring';
import type { ExpeditionEpisode } from '../../../generated/expedition';
import { importSheet } from '../import-sheet';
import { readWorkbook, sheetFor } from '../workbook';

export { authoring };

export const EPISODE = freeze(
  {
    ...authoring.blank(),
    champions: [
      { id: 'ann', name: 'Ann', epithet: 'the Bold', health: 5, skill: 1, energy: 2, 'x-note': 'mine' },
      { id: 'bo', name: 'Bo', health: 10, skill: -1, energy: 3 },
    ],
    opponents: [
      {
        id: 'wolf',
        name: 'Wolf',
        tier: 'easy',
        health: 1,
        dice: 1,
        damage: 1,
        rating: 8,
        reward: { gold: 1, odd: 2 },
      },
    ],
    scenarios: [{ id: 'road', name: 'Road', map: 'new-map', party: ['ann', 'bo'] }],
  } as unknown as ExpeditionEpisode,
  true,
);

/** From the bytes of a file to the episode, as the command and the dialog go. */
export function imported(
  content: string | Uint8Array,
  list = 'champions',
  episode = EPISODE,
  name = 'cards.csv',
) {
  const workbook = readWorkbook(
    authoring,
    name,
    typeof content === 'string' ? Buffer.from(content) : content,
  );
  const plan =
    workbook.value && importSheet(authoring, episode, list, sheetFor(authoring, workbook.value, list));
  return {
    episode: plan?.value?.episode as ExpeditionEpisode,
    messages: (plan ?? workbook).problems.map(({ message }) => message),
  };
}
