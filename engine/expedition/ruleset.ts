import { checked } from '../core/problems';
import type { Ruleset } from '../core/ruleset';
import { checkAgainst } from '../core/schema';
import type { ExpeditionEpisode } from '../generated/expedition';
import { validate } from '../generated/expedition-validator';
import { playabilityProblems } from './checks/episode';
import { scenariosOf } from './content/scenarios';
import { type ExpeditionGame, gameOn } from './game';
import { contentFor, layTable } from './set-up';
import { MODES } from './table';

export const expedition: Ruleset<ExpeditionEpisode, ExpeditionGame> = {
  id: 'expedition',
  name: 'Expedition',
  modes: MODES,
  stateVersion: 1,

  checkSchema: (data) => checkAgainst(validate, data),
  checkPlayability: (episode, context) => checked(episode, playabilityProblems(episode, context)),

  scenarios: (episode) => scenariosOf(episode).map(({ id, name }) => ({ id, name })),
  createGame: (setup, lookUp) => gameOn(layTable(setup, lookUp)),
  contentFor,
};
