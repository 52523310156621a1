// Every ready battlegroup against every other.
import { ENOUGH_GAMES } from '../../../balance/findings';
import type { Estimate } from '../../../balance/intervals';
import type { Finding } from '../../../balance/report';
import type { Plan, Results, Survey } from '../../../balance/survey';
import { type ColumnPlan, tabulate } from '../../../balance/tables';
import { shareText } from '../../../balance/wording';
import { worstOf } from '../../../balance/worst';
import { percent } from '../../../core/words';
import type { Battlegroup, SkirmishEpisode } from '../../../generated/skirmish';
import { pointsOf } from '../../content/profile';
import type { SkirmishGame } from '../../game';
import { groupLink } from '../links';
import { contendersIn, halvesFor, inRotation, rematch, sureEdge, winsOf } from './bouts';

const MOST_GROUPS = 8;
/** Sure edges beyond which a battlegroup is a warning, and one pairing is worth a word. */
const EDGES = { group: 0.1, pair: 0.2 };

/** Two sums for each attacker and defender: their games, and the attacker's half wins. */
const slotOf = (groups: number, attacker: number, defender: number): number =>
  2 * (attacker * groups + defender);

function analyse(
  episode: SkirmishEpisode,
  groups: readonly Battlegroup[],
  sums: Float64Array,
  games: number,
): Results {
  const all = [...groups.keys()];
  const winsFor = (
    own: number,
    enemies: readonly number[],
    roles = ['attacking', 'defending'],
  ): Estimate | null => {
    let [played, halves] = [0, 0];
    for (const enemy of enemies)
      for (const role of roles) {
        const slot =
          role === 'attacking' ? slotOf(groups.length, own, enemy) : slotOf(groups.length, enemy, own);
        played += sums[slot];
        halves += role === 'attacking' ? sums[slot + 1] : 2 * sums[slot] - sums[slot + 1];
      }
    return winsOf(halves, played);
  };
  const rows = groups
    .map((group, nth) => ({
      id: group.id,
      name: group.name,
      link: groupLink(episode, group),
      nth,
      wins: winsFor(nth, all),
    }))
    .sort((a, b) => (b.wins?.value ?? 0) - (a.wins?.value ?? 0));
  type Row = (typeof rows)[number];

  const standings = tabulate(
    {
      id: 'standings',
      title: 'Standings',
      about: 'Against all the others, on this scenario. A draw counts half.',
    },
    rows,
    {
      points: ['text', 'Points', 'What it costs.', ({ nth }) => pointsOf(episode, groups[nth])],
      wins: ['share', 'Wins', 'Of all its games.', ({ wins }) => wins],
      attacking: [
        'share',
        'Attacking',
        'Of the games in which it attacks.',
        ({ nth }) => winsFor(nth, all, ['attacking']),
      ],
      defending: [
        'share',
        'Defending',
        'Of the games in which it defends.',
        ({ nth }) => winsFor(nth, all, ['defending']),
      ],
    },
  );
  const columns = rows.map(({ id, name, nth: enemy }): [string, ColumnPlan<Row>] => [
    id,
    ['share', name, `Wins against ${name}.`, ({ nth }) => winsFor(nth, [enemy])],
  ]);
  const pairs = tabulate(
    { id: 'matchups', title: 'Head to head', about: 'How often the row beats the column.' },
    rows,
    Object.fromEntries(columns),
  );

  const outliers = (way: 1 | -1, code: string, advice: string): Finding[] =>
    worstOf(
      code,
      rows.flatMap(({ name, link, wins }) => {
        const edge = way * sureEdge(wins, groups.length);
        return edge > 0
          ? {
              name,
              link,
              rank: -edge,
              tone: edge > EDGES.group ? ('warning' as const) : ('note' as const),
              text: `${name} wins ${shareText(wins!.value)}. ${advice}`,
            }
          : [];
      }),
    );
  const lopsided = rows.flatMap((row) =>
    rows.flatMap((enemy) => {
      const wins = winsFor(row.nth, [enemy.nth]);
      const edge = sureEdge(wins, (groups.length * (groups.length - 1)) / 2);
      const name = `${row.name} against ${enemy.name}`;
      return edge > EDGES.pair
        ? {
            name,
            link: enemy.link,
            rank: -edge,
            tone: 'note' as const,
            text: `${name} is hardly a contest: it wins ${percent(wins!.value)}.`,
          }
        : [];
    }),
  );
  const findings = [
    ...outliers(1, 'strong-battlegroup', 'Try fewer points, or a weakness for its enemies to use.'),
    ...outliers(-1, 'weak-battlegroup', 'Either it is weak, or it needs a plan that the bot does not have.'),
    ...worstOf('lopsided-pair', lopsided),
  ];
  const even: Finding =
    games < ENOUGH_GAMES * groups.length
      ? {
          code: 'unclear-matchups',
          tone: 'note',
          text: `No battlegroup stands out yet. It takes about ${ENOUGH_GAMES} games for each.`,
        }
      : { code: 'even-matchups', tone: 'good', text: 'No battlegroup is clearly ahead or behind.' };
  return { breakdowns: [standings, pairs], findings: findings.length > 0 ? findings : [even] };
}

function planFor({ table }: SkirmishGame): Plan<SkirmishGame> | string {
  const groups = contendersIn(table).slice(0, MOST_GROUPS);
  if (groups.length < 2) return `It takes two ready battlegroups of about ${table.rules.pointLimit} points.`;
  const pairs = groups.flatMap((_, red) =>
    groups.flatMap((_other, blue) => (red < blue ? [[red, blue]] : [])),
  );
  return {
    size: slotOf(groups.length, groups.length, 0),
    gameAt: inRotation(pairs.length, (nth) =>
      rematch(
        table,
        pairs[nth].map((group) => groups[group]),
      ),
    ),
    record(sums, gameNumber, _, end) {
      const pair = pairs[gameNumber % pairs.length];
      const slot = slotOf(groups.length, pair[end.attacker], pair[1 - end.attacker]);
      sums[slot]++;
      sums[slot + 1] += halvesFor(end, end.attacker);
    },
    analyse: (sums, games) => analyse(table.episode, groups, sums, games),
  };
}

export const matchups: Survey<SkirmishGame> = { planFor };
