import { freeze } from 'immer';
import type { Problem } from '../../../core/problems';
import { lookUpIn } from '../../../core/ruleset';
import { bundledLookUp } from '../../../core/testing/bundled';
import { draftProblems } from '../../../editing/drafts';
import type { LabyrinthEpisode } from '../../../generated/labyrinth';
import { labyrinthAuthoring as authoring } from '../authoring';

export { authoring };

export const HALLS = freeze(structuredClone(bundledLookUp('the-turning-halls')) as LabyrinthEpisode, true);

export function problemsOf(episode: LabyrinthEpisode): Problem[] {
  return draftProblems(authoring, episode, { lookUp: lookUpIn([episode, HALLS]), artFault: () => null });
}

export const indexOf = (things: readonly { id: string }[] = [], id: string): number =>
  things.findIndex((thing) => thing.id === id);
