import { cellNamed } from '../core/grid';
import { refuseAt } from '../core/problems';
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
import type { Box, LabyrinthEpisode, Rules, Scenario } from '../generated/labyrinth';
import type { Choices } from '../generated/labyrinth-choices';
import { validate as validateChoices } from '../generated/labyrinth-choices-validator';
import { validateRules } from '../generated/labyrinth-validator';
import { tableProblems } from './checks/table';
import { has } from './content/cards';
import { Catalogue, roomOf, roomsOf } from './content/catalogue';
import { settleRules, targetOf } from './content/rules';
import { seatsFor } from './content/seats';
import { findEpisode, scenariosOf } from './content/shelves';
import { cardSupply, pairSupply } from './content/supply';
import { type Board, buildBoard, NONE } from './rooms/board';
import { ROOM_GRID } from './rooms/plan';
import { type FixedToken, type Mode, MODES, type Table } from './table';

function boxOf({ boxes = [] }: LabyrinthEpisode, id: string | undefined): Box | undefined {
  if (id === undefined) return boxes.find(({ spare }) => !spare);
  const known = listOf(boxes.map((box) => box.id)) || 'none';
  return (
    boxes.find((box) => box.id === id) ??
    refuseAt('unknown-box', '/setup/rules/box', `There is no box “${id}”. This episode has ${known}.`)
  );
}

function fixedRoomsOf({ fixtures = [] }: Scenario, board: Board, catalogue: Catalogue): number[] {
  return board.places.map((_, index) => {
    const { pair, twin = 'clockwise' } =
      fixtures.find(({ place, pair }) => pair && place === index + 1) ?? {};
    return pair ? roomOf(catalogue.pair(pair), twin) : NONE;
  });
}

function fixedTokensOf({ fixtures = [] }: Scenario, catalogue: Catalogue): FixedToken[] {
  return fixtures.flatMap(({ place, token, fromEachTeam = false, squares = [] }) =>
    token === undefined
      ? []
      : {
          place: place - 1,
          card: catalogue.token(token),
          fromEachTeam,
          squares: squares.map((name) => cellNamed(ROOM_GRID, name)),
        },
  );
}

/** A pair fills two places, which with two levels are one on each. */
function pairsWanted({ places }: Board, fixedRooms: readonly number[], levels: number): number {
  const open = places.filter((_, place) => fixedRooms[place] === NONE);
  const upper = open.filter(({ level }) => level > 0).length;
  return levels === 1 ? Math.ceil(open.length / 2) : Math.max(upper, open.length - upper);
}

/** Throws a ProblemError if the set-up names something that does not exist. The result may not be playable. */
export function gather(setup: Setup, lookUp: EpisodeLookup): Table {
  const episode = chosenEpisode(setup, findEpisode(lookUp, setup.episode));
  const printed = chosenScenario(setup, scenariosOf(episode));
  const mode = chosenMode(setup, 'Labyrinth', MODES);
  const choices = conforming<Choices>(validateChoices, setup.choices, '/setup/choices');
  const scenario = {
    ...printed,
    pairs: choices.pairs ?? printed.pairs,
    teams: choices.teams ?? printed.teams,
  };
  const rules = settleRules(episode.rules, scenario.rules, ruleOverrides<Rules>(validateRules, setup));

  const catalogue = new Catalogue(episode, lookUp);
  const layout = catalogue.find('layouts', scenario.layout);
  const board = buildBoard(layout.content);
  const levels = board.places.some(({ level }) => level > 0) ? 2 : 1;
  const seats = seatsFor(board.lines.length, rules.runners);
  const box = mode === 'stand-alone' ? boxOf(episode, rules.box) : undefined;
  const order = { episode, scenario, rules, mode, box, seats: seats.length, catalogue };
  const fixedRooms = fixedRoomsOf(scenario, board, catalogue);
  for (const { id } of episode.characters) catalogue.card('character', id);
  const contents = {
    supplies: {
      character: cardSupply(order, 'character'),
      object: cardSupply(order, 'object'),
      pair: pairSupply(order, pairsWanted(board, fixedRooms, levels)),
    },
    fixedTokens: fixedTokensOf(scenario, catalogue),
    scrolls: rules.libraryScrolls.map((reference) => catalogue.card('object', reference)),
    pedestalObject: rules.pedestalObject ? catalogue.card('object', rules.pedestalObject) : NONE,
  };
  const { cards, pairs } = catalogue;
  return {
    ...{ setup, choices, mode, episode, scenario, rules, layout, board, levels, seats, fixedRooms },
    ...contents,
    target: targetOf(rules, seats.length),
    cards,
    pairs,
    rooms: pairs.flatMap(({ id, content }, pair) => roomsOf(id, content, pair)),
    grail: layout.content.hole ? cards.findIndex(({ traits }) => has(traits, 'grail')) : NONE,
  };
}

/** Throws a ProblemError if what the set-up names cannot be played. */
export function layTable(setup: Setup, lookUp: EpisodeLookup): Table {
  const table = gather(setup, lookUp);
  requireNoErrors(tableProblems(table, '/setup'));
  return table;
}

/** The modes that make a difference: where a scenario settles everything, only the first. */
export function modesOf(episode: LabyrinthEpisode, scenario: string, lookUp: EpisodeLookup): readonly Mode[] {
  const { supplies } = gather({ episode: episode.id, scenario, mode: MODES[0], seed: 0 }, lookUp);
  const isOpen = Object.values(supplies).some(({ wanted, given }) =>
    given.some(({ length }) => length < wanted),
  );
  return isOpen ? MODES : MODES.slice(0, 1);
}

/** The episodes that a save carries: the set-up's own first, and of the others only what is borrowed. */
export function contentFor(setup: Setup, lookUp: EpisodeLookup): LabyrinthEpisode[] {
  const { episode: home, layout, pairs, cards } = gather(setup, lookUp);
  const used = [layout, ...pairs, ...cards];
  const isUsed = (content: object): boolean => used.some((each) => each.content === content);
  return [...new Set([home, ...used.map(({ episode }) => episode)])].map((episode) => ({
    ...episode,
    layouts: episode.layouts.filter(isUsed),
    scenarios: episode === home ? scenariosOf(home).filter(({ id }) => id === setup.scenario) : [],
    ...(episode !== home && {
      pairs: episode.pairs.filter(isUsed),
      characters: episode.characters.filter(isUsed),
      objects: episode.objects.filter(isUsed),
      boxes: [],
    }),
  }));
}
