import { errorsIn, refuseAt } from '../core/problems';
import { Random } from '../core/random';
import { checkAgainst } from '../core/schema';
import type { EpisodeLookup, Setup } from '../core/ruleset';
import {
  chosenEpisode,
  chosenMode,
  chosenScenario,
  conforming,
  requireNoErrors,
  ruleOverrides,
} from '../core/toolkit/setting-up';
import { listOf } from '../core/words';
import type { Battlegroup, MapContent, Rules, SkirmishEpisode } from '../generated/skirmish';
import type { Choices } from '../generated/skirmish-choices';
import { validate as validateChoices } from '../generated/skirmish-choices-validator';
import { validate, validateRules } from '../generated/skirmish-validator';
import { builtOn } from './building/dungeon/mason';
import { beginTerrain } from './building/dungeon/turns';
import { sizeErrors } from './checks/signs';
import { makingsProblems } from './checks/table';
import { battlegroupProblems } from './content/legality';
import { pointsOf } from './content/profile';
import { type SettledRules, settleRules } from './content/rules';
import { findEpisode, scenariosOf, TABLE_NAMES } from './content/tables';
import { buildBoard } from './map/board';
import { type Makings, MODES, SEATS, type Table, tableOf } from './table';

/** A stream of the seed that no game's dice use. */
const TERRAIN_STREAM = 2 ** 32 - 2;

/** Something that the players bring, checked as it would be in an episode. */
function brought<Content>(list: 'maps' | 'battlegroups', content: unknown, path: string): Content {
  const lists = Object.fromEntries([...TABLE_NAMES, 'maps', 'battlegroups'].map((name) => [name, []]));
  const holder = {
    format: 1,
    ruleset: 'skirmish',
    id: 'set-up',
    title: 'Set-up',
    ...lists,
    [list]: [content],
  };
  requireNoErrors(
    checkAgainst(validate, holder).problems.map((problem) => ({
      ...problem,
      path: problem.path.replace(`/${list}/0`, path),
    })),
  );
  return content as Content;
}

/** The ready battlegroups that the rules allow, those nearest to the point limit first. */
export function fittingBattlegroups(episode: SkirmishEpisode, rules: SettledRules): Battlegroup[] {
  const sizeOf = (group: Battlegroup): number => Math.ceil((4 * pointsOf(episode, group)) / rules.pointLimit);
  return episode.battlegroups
    .filter((group) => battlegroupProblems(episode, rules, group, '').length === 0)
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

/** What a side fields where the rules name nothing for it. */
export function usualBattlegroup(
  episode: SkirmishEpisode,
  rules: SettledRules,
  side: number,
): Battlegroup | undefined {
  const fitting = fittingBattlegroups(episode, rules);
  return fitting[side] ?? fitting[0];
}

function readyBattlegroup(episode: SkirmishEpisode, rules: SettledRules, side: number): Battlegroup {
  const [id, path] = [rules[SEATS[side]], `/setup/rules/${SEATS[side]}`];
  if (id === undefined) {
    const message = `No battlegroup of this episode fits a limit of ${rules.pointLimit} points.`;
    return usualBattlegroup(episode, rules, side) ?? refuseAt('no-battlegroup', path, message);
  }
  const known = listOf(episode.battlegroups.map((group) => group.id)) || 'none';
  return (
    episode.battlegroups.find((group) => group.id === id) ??
    refuseAt('unknown-battlegroup', path, `There is no battlegroup “${id}”. This episode has ${known}.`)
  );
}

/** Throws a ProblemError if the set-up names something that does not exist. The result may not be playable. */
export function gather(setup: Setup, lookUp: EpisodeLookup): Makings {
  const episode = chosenEpisode(setup, findEpisode(lookUp, setup.episode));
  const scenario = chosenScenario(setup, scenariosOf(episode));
  chosenMode(setup, 'Skirmish', MODES);
  const choices = conforming<Choices>(validateChoices, setup.choices, '/setup/choices');
  const rules = settleRules(episode.rules, scenario.rules, ruleOverrides<Rules>(validateRules, setup));
  const map = choices.map
    ? brought<MapContent>('maps', choices.map, '/setup/choices/map')
    : (episode.maps.find(({ id }) => id === scenario.map) ??
      refuseAt('unknown-reference', '/setup/scenario', `There is no map “${scenario.map}”.`));
  requireNoErrors(sizeErrors(map, choices.map ? '/setup/choices/map' : '/setup/scenario'));
  const battlegroups = SEATS.map((seat, side) =>
    choices[seat]
      ? brought<Battlegroup>('battlegroups', choices[seat], `/setup/choices/${seat}`)
      : readyBattlegroup(episode, rules, side),
  );
  return { setup, episode, scenario, rules, board: buildBoard(map), battlegroups };
}

/** Where the players are to place the terrain and have brought no map, bots place it by the seed. */
function withTerrain(makings: Makings): Makings {
  const { setup, scenario, rules, board } = makings;
  if (!scenario.placeTerrain || setup.choices?.map) return makings;
  const works = builtOn(beginTerrain(rules, board.content), Random.seeded(setup.seed, TERRAIN_STREAM));
  const furnished = { ...makings, board: works.board };
  // On a very small map, terrain may leave too few squares to stand on.
  return errorsIn(makingsProblems(furnished)).length === 0 ? furnished : makings;
}

/** Throws a ProblemError if what the set-up names cannot be played. */
export function layTable(setup: Setup, lookUp: EpisodeLookup): Table {
  const makings = gather(setup, lookUp);
  requireNoErrors(makingsProblems(makings));
  return tableOf(withTerrain(makings));
}

/** A save carries its own scenario and map. It keeps every table and battlegroup, which the rules text and a rematch need. */
export function contentFor(setup: Setup, lookUp: EpisodeLookup): SkirmishEpisode[] {
  const { episode, scenario } = gather(setup, lookUp);
  return [{ ...episode, scenarios: [scenario], maps: episode.maps.filter(({ id }) => id === scenario.map) }];
}
