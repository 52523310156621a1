import { checked } from '../core/problems';
import type { Ruleset } from '../core/ruleset';
import { checkAgainst } from '../core/schema';
import type { LabyrinthEpisode } from '../generated/labyrinth';
import { validate } from '../generated/labyrinth-validator';
import { playabilityProblems } from './checks/episode';
import { scenariosOf } from './content/shelves';
import { gameOn, type LabyrinthGame } from './game';
import { contentFor, layTable, modesOf } from './set-up';
import { MODES } from './table';

export const labyrinth: Ruleset<LabyrinthEpisode, LabyrinthGame> = {
  id: 'labyrinth',
  name: 'Labyrinth',
  modes: MODES,
  stateVersion: 1,

  checkSchema: (data) => checkAgainst(validate, data),
  checkPlayability: (episode, context) => checked(episode, playabilityProblems(episode, context)),

  scenarios: (episode) => scenariosOf(episode).map(({ id, name }) => ({ id, name })),
  modesOf,
  createGame: (setup, lookUp) => gameOn(layTable(setup, lookUp)),
  contentFor,
};
