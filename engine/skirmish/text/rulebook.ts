import { type Chapter, glossary, ours, type Passage, type Rulebook } from '../../core/rulebook';
import { capitalised, count, listOf } from '../../core/words';
import type { Scenario, SkirmishEpisode } from '../../generated/skirmish';
import { DEPLOYMENTS, lastTurnOf, type SettledRules, settleRules } from '../content/rules';
import { type Row, scenariosOf, TABLE_NAMES, type TableName } from '../content/tables';
import { building, howToPlay, theBoard } from './chapters/basics';
import { moving, objectives, settingUp, theTurn } from './chapters/battle';
import { attacking, cover, statuses } from './chapters/combat';
import { OBJECTIVE_EMBLEMS } from './emblems';
import { DEPLOYMENT_NAMES, OBJECTIVE_NAMES } from './names';
import { demandText, reconstructionText, rowText } from './row-text';

export const CREDIT =
  'Skirmish follows Collision, by New World Gaming. The wording here is our own, and so are the marked rulings and numbers, which reconstruct what its supplement leaves to the core book.';

function notesOn(table: TableName, row: Row): Passage[] {
  const fields = row.reconstructed ?? [];
  // The chapter on battlegroups says so of every race.
  const reconstructed =
    table === 'races' || fields.length === 0 ? [] : [ours(`Reconstructed: ${reconstructionText(fields)}.`)];
  return [...('ruling' in row && row.ruling ? [ours(row.ruling)] : []), ...reconstructed];
}

function tableChapter(episode: SkirmishEpisode, table: TableName): Chapter {
  const entries = (episode[table] as Row[]).map((row) => {
    const price =
      table === 'traits'
        ? []
        : [`${[count(row.points ?? 0, 'point'), demandText(row)].filter(Boolean).join('; ')}.`];
    return {
      term: row.name,
      emblem: row.emblem,
      prose: [...price, rowText(episode, table, row), ...notesOn(table, row)].filter(Boolean),
    };
  });
  return {
    id: table,
    title: table === 'tarot' ? 'Tarot cards' : capitalised(table),
    blocks: [glossary(...entries)],
  };
}

/** Its terms in one sentence or two. */
export function scenarioText(
  episode: SkirmishEpisode,
  scenario: Scenario,
  rules = settleRules(episode.rules, scenario.rules),
): string {
  const map = episode.maps.find(({ id }) => id === scenario.map);
  const goals = listOf([rules.objective, ...rules.minors].map((objective) => OBJECTIVE_NAMES[objective]));
  return `${goals}, with ${DEPLOYMENT_NAMES[DEPLOYMENTS[rules.objective]]} deployment. ${rules.pointLimit} points, ${count(lastTurnOf(rules, !map?.open), 'turn')}.`;
}

function scenarioChapter(episode: SkirmishEpisode): Chapter {
  const entries = scenariosOf(episode).map((scenario) => ({
    term: scenario.name,
    emblem: OBJECTIVE_EMBLEMS[settleRules(episode.rules, scenario.rules).objective],
    prose: [
      scenario.description ?? '',
      scenarioText(episode, scenario),
      `Its map is ${episode.maps.find(({ id }) => id === scenario.map)?.name ?? scenario.map}.`,
    ].filter(Boolean),
  }));
  return { id: 'scenarios', title: 'Scenarios', blocks: [glossary(...entries)] };
}

/** The rules for players, with the numbers in force. Given the episode, they end with its scenarios and tables. */
export function skirmishRulebook(rules: SettledRules, episode?: SkirmishEpisode): Rulebook {
  const own = episode
    ? [
        scenarioChapter(episode),
        ...TABLE_NAMES.filter((table) => episode[table].length > 0).map((table) =>
          tableChapter(episode, table),
        ),
      ]
    : [];
  return {
    title: 'The rules of Skirmish',
    credit: CREDIT,
    chapters: [
      ...[
        howToPlay,
        building,
        theBoard,
        settingUp,
        theTurn,
        moving,
        attacking,
        cover,
        statuses,
        objectives,
      ].map((chapter) => chapter(rules)),
      ...own,
    ],
  };
}
