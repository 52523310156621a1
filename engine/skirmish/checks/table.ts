// What keeps one set-up from being played.
import { errorsIn, type Problem } from '../../core/problems';
import { battlegroupProblems } from '../content/legality';
import { type Makings, SEATS } from '../table';
import { mapProblems } from './maps';
import { crowdErrors, objectiveProblems } from './objectives';
import { optionErrors } from './options';

const SUBJECT = 'This battle';

/** Moves problems to the part of the set-up that chose their content. */
const reportedAt = (path: string, problems: Problem[]): Problem[] =>
  problems.map((problem) => ({ ...problem, path }));

function boardProblems({ board, rules, battlegroups }: Makings, path: string): Problem[] {
  const own = mapProblems(board.content, path, rules.climb);
  if (errorsIn(own).length > 0) return own;
  const characters = battlegroups.reduce((sum, group) => sum + group.characters.length, 0);
  return [
    ...own,
    ...crowdErrors(board, rules, characters, SUBJECT, path),
    ...objectiveProblems(board, rules, SUBJECT, path),
  ];
}

/** The content of a save, and what the players bring, has been checked against the schema and no further. So this checks all. */
export function makingsProblems(makings: Makings): Problem[] {
  const { episode, rules, board, battlegroups } = makings;
  const isBrought = !episode.maps.includes(board.content);
  return [
    ...reportedAt('/setup/episode', optionErrors(episode)),
    ...(isBrought
      ? boardProblems(makings, '/setup/choices/map')
      : reportedAt('/setup/scenario', boardProblems(makings, ''))),
    ...battlegroups.flatMap((group, side) =>
      battlegroupProblems(episode, rules, group, `/setup/choices/${SEATS[side]}`),
    ),
  ];
}
