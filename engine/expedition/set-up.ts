import { duplicateIds, located } from '../core/toolkit/located';
import { pointer } from '../core/problems';
import type { EpisodeLookup, Setup } from '../core/ruleset';
import { resolve } from '../core/toolkit/references';
import {
  chosenEpisode,
  chosenMode,
  chosenScenario,
  conforming,
  requireNoErrors,
  ruleOverrides,
} from '../core/toolkit/setting-up';
import type { ExpeditionEpisode, Rules } from '../generated/expedition';
import type { Choices } from '../generated/expedition-choices';
import { validate as validateChoices } from '../generated/expedition-choices-validator';
import { validateRules } from '../generated/expedition-validator';
import { checkMap } from './checks/maps';
import { checkPowersOf } from './checks/powers';
import { checkCast, checkDeckCards } from './checks/scenarios';
import { buildDecks } from './content/decks';
import { settleRules } from './content/rules';
import { findEpisode, type FullScenario, scenariosOf, type Shelf } from './content/scenarios';
import { championCard, minionCard, opponentCard } from './content/unit-cards';
import { buildBoard, TIERS } from './map/board';
import { distancesOn } from './map/distances';
import { landingsOn } from './map/routes';
import { MODES, type Table } from './table';

function episodeOf(setup: Setup, lookUp: EpisodeLookup): ExpeditionEpisode {
  return chosenEpisode(setup, findEpisode(lookUp, setup.episode));
}

function withChoices(scenario: FullScenario, { map, party, opponents }: Choices): FullScenario {
  return {
    ...scenario,
    map: map ?? scenario.map,
    party: party ?? scenario.party,
    opponents: opponents ?? scenario.opponents,
  };
}

/** A table without its board and its pieces, which on a large map cost the most to lay. */
export type Gathered = Omit<Table, 'board' | 'distances' | 'landings' | 'cards'>;

/** Gathers what a set-up names. Throws a ProblemError if something is missing. */
export function gather(setup: Setup, lookUp: EpisodeLookup): Gathered {
  const episode = episodeOf(setup, lookUp);
  const printed = chosenScenario(setup, scenariosOf(episode));
  const mode = chosenMode(setup, 'Expedition', MODES);
  const choices = conforming<Choices>(validateChoices, setup.choices, '/setup/choices');
  const scenario = withChoices(printed, choices);
  const rules = settleRules(episode.rules, scenario.rules, ruleOverrides<Rules>(validateRules, setup));
  requireNoErrors([
    ...checkCast(episode, scenario, '/setup/choices', lookUp),
    ...checkDeckCards(episode, rules, '/setup/rules'),
  ]);

  const map = resolve(episode, 'maps', scenario.map, lookUp)!.content;
  const lossLimit = Math.min(rules.lossLimit ?? scenario.party.length, scenario.party.length);
  return {
    setup,
    choices,
    mode,
    episode,
    scenario,
    rules,
    lossLimit,
    map,
    decks: buildDecks(episode, rules),
  };
}

/** Throws a ProblemError if what the set-up names cannot be played. */
export function layTable(setup: Setup, lookUp: EpisodeLookup): Table {
  const gathered = gather(setup, lookUp);
  const { episode, scenario, rules, map } = gathered;
  requireNoErrors(checkMap(map, '/setup/choices/map'));
  const board = buildBoard(map);

  const party = scenario.party.map((reference) => resolve(episode, 'champions', reference, lookUp)!);
  const opponents = scenario.opponents
    .map((reference) => resolve(episode, 'opponents', reference, lookUp)!)
    .sort((a, b) => TIERS.indexOf(a.content.tier) - TIERS.indexOf(b.content.tier));
  // A guest, or the content of a save, has been checked against the schema and no further.
  requireNoErrors([
    ...party.flatMap(({ content }, index) =>
      checkPowersOf({ content, path: pointer('/setup/choices/party', index) }, 'champion'),
    ),
    ...opponents.flatMap(({ content }) =>
      checkPowersOf({ content, path: '/setup/choices/opponents' }, 'opponent'),
    ),
    ...duplicateIds(located(episode.challenges, '/challenges'), 'the challenges'),
  ]);

  return {
    ...gathered,
    board,
    distances: distancesOn(board),
    landings: landingsOn(board),
    cards: [
      ...party.map((found) => championCard(found.content, found.id, found.episode)),
      ...opponents.map((found) => opponentCard(found.content, found.id, found.episode)),
      minionCard(rules, episode.id),
    ],
  };
}

/** The episodes that a save carries: the set-up's own first, each with only the maps and cast in use. */
export function contentFor(setup: Setup, lookUp: EpisodeLookup): ExpeditionEpisode[] {
  const home = episodeOf(setup, lookUp);
  const choices = conforming<Choices>(validateChoices, setup.choices, '/setup/choices');
  const played = scenariosOf(home).filter(
    ({ id }) => choices.series?.kind === 'campaign' || id === setup.scenario,
  );
  const cast = played.map((scenario) => withChoices(scenario, choices));
  const found = (shelf: Shelf, references: string[]): { episode: ExpeditionEpisode; content: object }[] =>
    references.flatMap((reference) => resolve(home, shelf, reference, lookUp) ?? []);
  const used = cast.flatMap(({ map, party, opponents }) => [
    ...found('maps', [map]),
    ...found('champions', party),
    ...found('opponents', opponents),
  ]);
  const isUsed = (content: object): boolean => used.some((each) => each.content === content);

  return [...new Set([home, ...used.map(({ episode }) => episode)])].map((episode) => ({
    ...episode,
    maps: episode.maps.filter(isUsed),
    champions: episode.champions.filter(isUsed),
    opponents: episode.opponents.filter(isUsed),
    ...(episode === home ? { scenarios: played } : { scenarios: [], challenges: [], events: [] }),
  }));
}
