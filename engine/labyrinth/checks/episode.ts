import type { Problem } from '../../core/problems';
import type { CheckContext } from '../../core/ruleset';
import type { LabyrinthEpisode } from '../../generated/labyrinth';
import { scenariosOf } from '../content/shelves';
import { gather } from '../set-up';
import { tableProblems } from './table';

export function playabilityProblems(episode: LabyrinthEpisode, { lookUp }: CheckContext): Problem[] {
  return scenariosOf(episode).flatMap(({ id }, index) =>
    tableProblems(
      gather({ episode: episode.id, scenario: id, mode: 'free-choice', seed: 0 }, lookUp),
      `/scenarios/${index}`,
    ),
  );
}
