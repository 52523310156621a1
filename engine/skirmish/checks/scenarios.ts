// Whether a scenario can be played as it stands, with no choice made on the set-up screen.
import type { Located } from '../../core/toolkit/located';
import { error, pointer, type Problem, warning } from '../../core/problems';
import { count } from '../../core/words';
import { nameOf } from '../../editing/things';
import type { Battlegroup, Rules, Scenario, SkirmishEpisode } from '../../generated/skirmish';
import { battlegroupProblems } from '../content/legality';
import { pointsOf, profileOf } from '../content/profile';
import { lastTurnOf, type SettledRules, settleRules } from '../content/rules';
import type { Board } from '../map/board';
import { guidelineFor, terrainCells } from '../map/guidelines';
import { stepsBetween } from '../map/walks';
import { endsOf } from '../map/zones';
import { usualBattlegroup } from '../set-up';
import { SEATS } from '../table';
import { seatName } from '../text/names';
import { crowdErrors, objectiveProblems } from './objectives';
import { ruleWarnings } from './rules';

/** Two sides are remarked on if they differ by more than this share of the point limit. */
const UNEVEN = 0.25;

interface Inspection {
  readonly episode: SkirmishEpisode;
  readonly rules: SettledRules;
  /** Starts each sentence: The scenario “Evensong”. */
  readonly subject: string;
  /** The pointer to where a rule was set, or could be. */
  ruleAt(rule: keyof Rules): string;
}

/** By side: its battlegroup, or why it has none. */
function sidesOf({ episode, rules, subject, ruleAt }: Inspection): (Battlegroup | Problem)[] {
  return SEATS.map((seat, side) => {
    const id = rules[seat];
    if (id === undefined) {
      const message = `${subject} has a limit of ${rules.pointLimit} points, and no battlegroup is legal under its rules.`;
      return usualBattlegroup(episode, rules, side) ?? error('no-battlegroup', '/battlegroups', message);
    }
    const gives = `${subject} gives ${seatName(seat)}`;
    const group = episode.battlegroups.find((each) => each.id === id);
    if (!group)
      return error(
        'unknown-reference',
        ruleAt(seat),
        `${gives} the battlegroup “${id}”, which does not exist.`,
      );
    const [fault] = battlegroupProblems(episode, rules, group, '');
    return fault
      ? error(
          'illegal-battlegroup',
          ruleAt(seat),
          `${gives} a battlegroup that is not legal in it. ${fault.message}`,
        )
      : group;
  });
}

function unevenWarnings({ episode, rules, subject, ruleAt }: Inspection, groups: Battlegroup[]): Problem[] {
  const [red, blue] = groups.map((group) => pointsOf(episode, group));
  if (Math.abs(red - blue) <= UNEVEN * rules.pointLimit) return [];
  const message = `${subject} sets ${red} points of Red against ${blue} of Blue.`;
  return [warning('uneven-sides', ruleAt(red < blue ? 'red' : 'blue'), message)];
}

/** Even the fastest character, running all the way through open doors, could not reach the far zone. */
function distanceWarnings(
  { episode, rules, subject, ruleAt }: Inspection,
  board: Board,
  groups: Battlegroup[],
): Problem[] {
  if (rules.objective !== 'breakthrough' || groups.length === 0) return [];
  const [first, second] = endsOf(board, rules.zoneDepth);
  const moves = groups.flatMap(({ characters }) =>
    characters.map((each) => profileOf(episode, each).stats.move),
  );
  const [steps, turns] = [stepsBetween(board, first, second, rules.climb), lastTurnOf(rules, !board.isOpen)];
  const most = turns * rules.runFactor * Math.max(...moves);
  const message = `${subject} has ${steps} squares between its zones, and in ${count(turns, 'turn')} its fastest character runs ${most}.`;
  return steps < most || steps === Infinity ? [] : [warning('too-far', ruleAt('turns'), message)];
}

function placingWarnings({ rules, subject }: Inspection, board: Board, path: string): Problem[] {
  const [{ length }, { most }] = [terrainCells(board), guidelineFor(rules.pointLimit).terrain];
  const message = `${subject} has the players place terrain, but its map holds ${count(length, 'square')} of it already, and ${most} is the most that the supplement advises.`;
  return length < most ? [] : [warning('nothing-to-place', pointer(path, 'placeTerrain'), message)];
}

/** `boards` holds the maps that have no errors, by id. A scenario that a map implies has the map's path. */
export function scenarioProblems(
  episode: SkirmishEpisode,
  { content, path }: Located<Scenario>,
  boards: ReadonlyMap<string, Located<Board>>,
): Problem[] {
  const isListed = path.startsWith('/scenarios/');
  const rules = settleRules(episode.rules, content.rules);
  const subject = `The ${isListed ? 'scenario' : 'game on'} “${nameOf(content)}”`;
  const ruleAt = (rule: keyof Rules): string => {
    const isInherited = content.rules?.[rule] === undefined && episode.rules?.[rule] !== undefined;
    return pointer(isListed && !isInherited ? path : '', 'rules', rule);
  };
  const inspection = { episode, rules, subject, ruleAt };

  const sides = sidesOf(inspection);
  const groups = sides.filter((side) => 'characters' in side);
  const problems = [
    ...ruleWarnings(rules, content.rules, subject, pointer(path, 'rules')),
    ...sides.filter((side) => 'severity' in side),
    ...(groups.length === SEATS.length ? unevenWarnings(inspection, groups) : []),
  ];
  if (!episode.maps.some(({ id }) => id === content.map)) {
    const message = `${subject} uses the map “${content.map}”, which does not exist.`;
    return [error('unknown-reference', pointer(path, 'map'), message), ...problems];
  }
  const board = boards.get(content.map);
  if (!board) return problems;
  const characters = groups.reduce((sum, group) => sum + group.characters.length, 0);
  return [
    ...problems,
    ...crowdErrors(board.content, rules, characters, subject, board.path),
    ...objectiveProblems(board.content, rules, subject, board.path),
    ...distanceWarnings(inspection, board.content, groups),
    ...(content.placeTerrain ? placingWarnings(inspection, board.content, path) : []),
  ];
}
