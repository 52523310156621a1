// Attacker against defender. Both sides play the same battlegroup, so only the role tells them apart.
import { ENOUGH_GAMES } from '../../../balance/findings';
import { type Estimate, shareOf } from '../../../balance/intervals';
import type { Finding } from '../../../balance/report';
import type { Plan, Results, Survey } from '../../../balance/survey';
import { type ColumnPlan, tabulate } from '../../../balance/tables';
import { shareText } from '../../../balance/wording';
import { worstOf } from '../../../balance/worst';
import { lookUpIn } from '../../../core/ruleset';
import { scenariosOf } from '../../content/tables';
import type { SkirmishGame } from '../../game';
import { verdictsOf } from '../../rules/scoring';
import { layTable } from '../../set-up';
import { SEATS, type Table } from '../../table';
import { OBJECTIVE_NAMES } from '../../text/names';
import { type Goal, hasGoal } from '../goals';
import { mapLink, scenarioLink } from '../links';
import { contendersIn, halvesFor, inRotation, rematch, sureEdge, winsOf } from './bouts';

const GOALS = Object.keys(OBJECTIVE_NAMES) as Goal[];
const LOPSIDED = 0.1;

/** Each scenario has its games and the attacker's half wins, then for each goal the attacker's and the defender's scores. */
const SUMS = 2 + 2 * GOALS.length;
const scoreSlot = (goal: Goal, byAttacker: boolean): number =>
  2 + 2 * GOALS.indexOf(goal) + Number(!byAttacker);

function analyse(tables: readonly Table[], sums: Float64Array, games: number): Results {
  const total = (among: readonly number[], slot: number): number =>
    among.reduce((sum, nth) => sum + sums[nth * SUMS + slot], 0);
  const share = (among: readonly number[], hits: number): Estimate | null =>
    total(among, 0) === 0 ? null : shareOf(hits, total(among, 0));
  type Row = { goal: Goal; among: number[] };
  const wins = ({ among }: Row): Estimate | null => winsOf(total(among, 1), total(among, 0));
  const scores = ({ goal, among }: Row, byAttacker: boolean): number =>
    total(among, scoreSlot(goal, byAttacker));
  const columns: Record<string, ColumnPlan<Row>> = {
    wins: ['share', 'Attacker wins', 'Of the games. A draw counts half.', wins],
    attacker: [
      'share',
      'Attacker scores',
      'Games in which the attacker scores the objective.',
      (row) => share(row.among, scores(row, true)),
    ],
    defender: [
      'share',
      'Defender scores',
      'Games in which the defender does.',
      (row) => share(row.among, scores(row, false)),
    ],
    nobody: [
      'share',
      'Nobody scores',
      'Games in which neither does.',
      (row) => share(row.among, total(row.among, 0) - scores(row, true) - scores(row, false)),
    ],
  };
  const goals = GOALS.map((goal) => ({
    id: goal,
    name: OBJECTIVE_NAMES[goal],
    goal,
    among: [...tables.keys()].filter((nth) => hasGoal(tables[nth], goal)),
  }));
  const scenarios = tables.map((table, nth) => {
    const { episode, scenario, rules } = table;
    return {
      id: scenario.id,
      name: scenario.name,
      group: OBJECTIVE_NAMES[rules.objective],
      link: scenarioLink(episode, scenario),
      goal: rules.objective,
      among: [nth],
    };
  });

  const uneven = (way: 1 | -1, code: string, advice: string): Finding[] =>
    worstOf(
      code,
      scenarios.flatMap((row, nth) => {
        const edge = way * sureEdge(wins(row), tables.length);
        if (edge <= 0) return [];
        const text = `In ${row.name} the attacker wins ${shareText(wins(row)!.value)}. ${advice}`;
        return {
          name: row.name,
          text,
          link: mapLink(tables[nth]),
          rank: -edge,
          tone: edge > LOPSIDED ? ('warning' as const) : ('note' as const),
        };
      }),
    );
  const findings = [
    ...uneven(1, 'attacker-favoured', 'Try fewer turns, longer ways or more doors.'),
    ...uneven(-1, 'defender-favoured', 'Try more turns, shorter ways or more ways in.'),
  ];
  const even: Finding =
    games < ENOUGH_GAMES * tables.length
      ? {
          code: 'unclear-roles',
          tone: 'note',
          text: `Neither role stands out yet. It takes about ${ENOUGH_GAMES} games for each scenario.`,
        }
      : { code: 'even-roles', tone: 'good', text: 'No scenario clearly favours a role.' };
  const about = 'Both sides play the same battlegroup, and each ready one takes its turn.';
  return {
    breakdowns: [
      tabulate(
        { id: 'objectives', title: 'Objectives', about },
        goals.filter(({ among }) => among.length > 0),
        columns,
      ),
      tabulate(
        { id: 'scenarios', title: 'Scenarios', about: `${about} The objective is the major one.` },
        scenarios.toSorted((a, b) => GOALS.indexOf(a.goal) - GOALS.indexOf(b.goal)),
        columns,
      ),
    ],
    findings: findings.length > 0 ? findings : [even],
  };
}

function planFor({ table: { episode, setup } }: SkirmishGame): Plan<SkirmishGame> | string {
  const { mode, seed } = setup;
  const tables = scenariosOf(episode).map(({ id }) =>
    layTable({ episode: episode.id, scenario: id, mode, seed }, lookUpIn([episode])),
  );
  const mirrors = tables.map((table) => {
    const groups = contendersIn(table);
    return inRotation(groups.length, (nth) => rematch(table, [groups[nth], groups[nth]]));
  });
  return {
    size: SUMS * tables.length,
    gameAt: (gameNumber) => mirrors[gameNumber % tables.length](Math.floor(gameNumber / tables.length)),
    record(sums, gameNumber, { table }, state) {
      const start = SUMS * (gameNumber % tables.length);
      sums[start]++;
      sums[start + 1] += halvesFor(state, state.attacker);
      for (const { objective, seat } of verdictsOf({ table, state }))
        if (seat) sums[start + scoreSlot(objective, seat === SEATS[state.attacker])]++;
    },
    analyse: (sums, games) => analyse(tables, sums, games),
  };
}

export const roles: Survey<SkirmishGame> = { planFor };
