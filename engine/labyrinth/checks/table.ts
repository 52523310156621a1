// What keeps a gathered set-up from being played, and what is allowed in one but unlikely to be meant.
import { error, errorsIn, type Problem, warning } from '../../core/problems';
import { count } from '../../core/words';
import type { LabyrinthEpisode } from '../../generated/labyrinth';
import { has } from '../content/cards';
import { NONE } from '../rooms/board';
import type { PrintedTerrain } from '../rooms/terrain';
import type { Table } from '../table';
import { fixtureProblems } from './fixtures';
import { type Inspection, possibleRooms } from './inspection';
import { layoutProblems } from './layouts';
import { roomProblems } from './rooms';
import { teamProblems } from './teams';
import { traitProblems } from './traits';

const reportedAt = (path: string, problems: Problem[]): Problem[] =>
  errorsIn(problems).map(({ code, message }) => error(code, path, message));

/** The errors in the layout and the cards themselves. `checked` is an episode whose own need no second look. */
export function partErrors({ layout, cards }: Table, path: string, checked?: LabyrinthEpisode): Problem[] {
  return reportedAt(path, [
    ...(layout.episode === checked ? [] : layoutProblems(layout.content, path)),
    ...cards.flatMap(({ episode, content, kind }) =>
      episode === checked ? [] : traitProblems(content, kind, path),
    ),
  ]);
}

/** The rules can play any room, so only an episode's checks hold its borrowed rooms to the standard of its own. */
export function borrowedRoomErrors(table: Table, path: string): Problem[] {
  const borrowed = possibleRooms(table).filter(({ pair }) => table.pairs[pair].episode !== table.episode);
  return reportedAt(
    path,
    borrowed.flatMap(({ content, name }) => roomProblems(content, path, `The room “${name}”`)),
  );
}

function roomSupplyProblems({ table, subject, at, supplyAt }: Inspection): Problem[] {
  const { wanted, given, pools } = table.supplies.pair;
  const needs = `the layout “${table.layout.content.name}” takes ${count(wanted, 'pair')}`;
  if (given[0].length > wanted) {
    const message = `${subject} lists ${count(given[0].length, 'pair')} of rooms, but ${needs}, so some rooms will lack their twins.`;
    return [warning('too-many-rooms', at('pairs'), message)];
  }
  const { size } = new Set([...given, ...pools].flat());
  const message = `${subject} has ${count(size, 'pair')} of rooms to choose from, but ${needs}.`;
  return size >= wanted ? [] : [error('too-few-rooms', supplyAt('pairs'), message)];
}

function seatingProblems({ table: { rules, board }, subject, ruleAt }: Inspection): Problem[] {
  const levels = board.lines.map(({ level }) => level).join();
  if (!rules.runners || levels === '0,0,1,1' || levels === '1,1,0,0') return [];
  const message = `${subject} has Runners and Blockers, so its layout needs four lines: the first two on one level, and the last two on the other.`;
  return [error('runners-layout', ruleAt('runners'), message)];
}

function grailProblems({ table, subject, at, ruleAt }: Inspection): Problem[] {
  const isGrail = (card: number): boolean => card !== NONE && has(table.cards[card].traits, 'grail');
  const strays = (['libraryScrolls', 'pedestalObject'] as const)
    .filter((rule) => (rule === 'libraryScrolls' ? table.scrolls : [table.pedestalObject]).some(isGrail))
    .map((rule) =>
      error('stray-grail', ruleAt(rule), `${subject} hands out a Grail, which can only lie in the hole.`),
    );
  if (table.board.hole === NONE || table.grail !== NONE) return strays;
  const message = `${subject} has a layout with a hole, but no object is a Grail, so the hole stays empty.`;
  return [...strays, warning('no-grail', at('layout'), message)];
}

function terrainWarnings({ table, subject, ruleAt }: Inspection): Problem[] {
  const rooms = possibleRooms(table);
  const roomWith = (...kinds: PrintedTerrain[]): string | undefined =>
    rooms.find(({ plan }) => kinds.some((kind) => plan.terrain.includes(kind)))?.name;
  const [pedestal, library] = [roomWith('pedestal'), roomWith('library')];
  const warnings: Problem[] = [];
  if (pedestal && table.pedestalObject === NONE) {
    const message = `${subject} can use the room “${pedestal}”, but its rules name no object for the pedestal.`;
    warnings.push(warning('empty-pedestal', ruleAt('pedestalObject'), message));
  }
  if (library && table.scrolls.length === 0) {
    const message = `${subject} can use the room “${library}”, but its rules name no scrolls for libraries.`;
    warnings.push(warning('empty-library', ruleAt('libraryScrolls'), message));
  }
  if (table.rules.taps && !roomWith('water', 'lava'))
    warnings.push(
      warning(
        'dry-taps',
        ruleAt('taps'),
        `${subject} has taps, but no room with water or lava to feed them.`,
      ),
    );
  return warnings;
}

/** For a table whose parts are sound. */
export function arrangementProblems(inspection: Inspection): Problem[] {
  return [
    seatingProblems,
    roomSupplyProblems,
    teamProblems,
    fixtureProblems,

    grailProblems,
    terrainWarnings,
  ].flatMap((check) => check(inspection));
}

/** A borrowed part, or the content of a save, has been checked against the schema and no further. So this checks all. */
export function tableProblems(table: Table, path: string): Problem[] {
  const unsound = partErrors(table, path);
  if (unsound.length > 0) return unsound;
  const subject = `The scenario “${table.scenario.name}”`;
  const ruleAt = (rule: string): string =>
    rule in (table.setup.rules ?? {}) ? `${path}/rules/${rule}` : path;
  return arrangementProblems({
    table,
    subject,
    at: () => path,
    ruleAt,
    supplyAt: (list) => (list === 'pairs' ? path : ruleAt(list)),
  });
}
