import { checked } from '../core/problems';
import type { Ruleset } from '../core/ruleset';
import { checkAgainst } from '../core/schema';
import type { SkirmishEpisode } from '../generated/skirmish';
import type { SkirmishRoster } from '../generated/skirmish-roster';
import { validate as validateRoster } from '../generated/skirmish-roster-validator';
import { validate } from '../generated/skirmish-validator';
import { playabilityProblems } from './checks/episode';
import { scenariosOf } from './content/tables';
import { gameOn, type SkirmishGame } from './game';
import { STATE_MIGRATIONS } from './migrations';
import { contentFor, layTable } from './set-up';
import { MODES } from './table';

export const skirmish: Ruleset<SkirmishEpisode, SkirmishGame> = {
  id: 'skirmish',
  name: 'Skirmish',
  modes: MODES,
  stateVersion: 2,
  stateMigrations: STATE_MIGRATIONS,

  checkSchema: (data) => checkAgainst(validate, data),
  checkPlayability: (episode, context) => checked(episode, playabilityProblems(episode, context)),
  checkRoster: (data) => checkAgainst(validateRoster, data),
  choicesWith: (rosters) =>
    Object.fromEntries(
      Object.entries(rosters).map(([seat, file]) => [seat, (file as SkirmishRoster).battlegroup]),
    ),

  scenarios: (episode) => scenariosOf(episode).map(({ id, name }) => ({ id, name })),
  createGame: (setup, lookUp) => gameOn(layTable(setup, lookUp)),
  contentFor,
};
