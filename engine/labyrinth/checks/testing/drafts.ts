import type { Problem } from '../../../core/problems';
import { lookUpIn } from '../../../core/ruleset';
import { bundledLookUp } from '../../../core/testing/bundled';
import type { LabyrinthEpisode } from '../../../generated/labyrinth';
import { playabilityProblems } from '../episode';

export const HALLS = bundledLookUp('the-turning-halls') as LabyrinthEpisode;

/** A sound episode of one's own to spoil: one bundled scenario, with only the layout and the rooms that it uses. */
export function draftOf(scenarioId = 'first-steps'): LabyrinthEpisode {
  const scenario = HALLS.scenarios!.find(({ id }) => id === scenarioId)!;
  const used = [...scenario.pairs!, ...(scenario.fixtures ?? []).map(({ pair }) => pair)];
  return structuredClone({
    ...HALLS,
    id: 'draft',
    pairs: HALLS.pairs.filter(({ id }) => used.includes(id)),
    layouts: HALLS.layouts.filter(({ id }) => id === scenario.layout),
    boxes: [],
    scenarios: [scenario],
  });
}

export function problemsIn(episode: LabyrinthEpisode, library = [HALLS]): Problem[] {
  const artFault = (path: string): string | null => (path === 'art/lost.png' ? 'does not exist' : null);
  return playabilityProblems(episode, { lookUp: lookUpIn([episode, ...library]), artFault });
}
