// What each option is worth in points, from games between battlegroups that are drawn by lot.
import { amongMany, type Estimate } from '../../../balance/intervals';
import { fit, noiseIn, observe, productOf, sizeOfSums } from '../../../balance/regression';
import type { Breakdown, Finding, Link } from '../../../balance/report';
import type { Plan, Results, Survey } from '../../../balance/survey';
import { tabulate } from '../../../balance/tables';
import { many } from '../../../balance/wording';
import { worstOf } from '../../../balance/worst';
import { mapValues } from '../../../balance/counters';
import { Random } from '../../../core/random';
import { capitalised, count } from '../../../core/words';
import type { SkirmishEpisode } from '../../../generated/skirmish';
import { drawBattlegroup } from '../../building/drawing';
import { optionsOf } from '../../content/profile';
import { type Row, TABLE_NAMES, type TableName } from '../../content/tables';
import type { SkirmishGame } from '../../game';
import { defeatedPoints } from '../../rules/scoring';
import type { State } from '../../state';
import { SEATS, type Table } from '../../table';
import { linkInto } from '../links';
import { halvesFor, rematch } from './bouts';

/** The fit grows with the cube of this. */
const MOST_OPTIONS = 500;
/** Sides get from this share of the limit to all of it, which shows what a point is worth. */
const LEAST_BUDGET = 0.6;
/** A win or a loss, and defeating a whole limit's worth more than the enemy does, each count this much in a result. */
const STAKE = 50;
/** Before any game, an option's worth is taken to lie about this far from its price. */
const spreadOf = (price: number): number => 3 + price / 4;
/** Streams of a seed that no game's dice use. */
const DRAWING_STREAM = 2 ** 32 - 1;

export interface Priced {
  id: string;
  name: string;
  link?: Link;
  table: TableName;
  price: number;
}

interface Appraisal extends Priced {
  worth: Estimate | null;
  verdict: 'bargain' | 'perhaps a bargain' | 'fair' | 'unclear' | 'perhaps overpriced' | 'overpriced';
}

function verdictOn(surplus: Estimate, price: number, among: number): Appraisal['verdict'] {
  const wide = amongMany(surplus, among);
  if (surplus.low > 0) return wide.low > 0 ? 'bargain' : 'perhaps a bargain';
  if (surplus.high < 0) return wide.high < 0 ? 'overpriced' : 'perhaps overpriced';
  return Math.max(-surplus.low, surplus.high) < spreadOf(price) ? 'fair' : 'unclear';
}

/** The columns are the options, and then the points. Without a sure worth of a point, nothing has a worth in points. */
export function appraise(options: readonly Priced[], sums: Float64Array, games: number): Appraisal[] {
  const [points, result] = [options.length, options.length + 1];
  const across = productOf(sums, points, points);
  const slope = productOf(sums, points, result) / across;
  const spreads = [...options.map(({ price }) => slope * spreadOf(price)), slope];
  const noise = slope > 0 ? noiseIn(sums, games, spreads) : 0;
  if (!(noise > 0 && slope > (3 * noise) / Math.sqrt(across)))
    return options.map((option) => ({ ...option, worth: null, verdict: 'unclear' }));
  const fitted = fit(sums, noise, spreads);
  const perPoint = Math.max(fitted[points].value, slope / 4);
  return options.map((option, column) => {
    if (productOf(sums, column, column) === 0) return { ...option, worth: null, verdict: 'unclear' };
    const surplus = mapValues(fitted[column], (gain) => gain / perPoint);
    return {
      ...option,
      worth: mapValues(surplus, (more) => option.price + more),
      verdict: verdictOn(surplus, option.price, options.length),
    };
  });
}

const surplusOf = ({ worth, price }: Appraisal): number => (worth?.value ?? price) - price;

function tableOfPrices(table: TableName, appraisals: readonly Appraisal[]): Breakdown {
  const about = 'Each figure starts at the price, and moves as the games tell against it.';
  const rows = appraisals.filter((each) => each.table === table).sort((a, b) => surplusOf(b) - surplusOf(a));
  return tabulate({ id: table, title: capitalised(table), about }, rows, {
    price: ['text', 'Price', 'Its points.', ({ price }) => price],
    surplus: [
      'number',
      'Beyond its price',
      'The points that it is worth more, or less, than it costs.',
      ({ worth, price }) => worth && mapValues(worth, (points) => points - price),
    ],
    verdict: [
      'text',
      'Verdict',
      'With “perhaps”, luck among so many options could explain it.',
      ({ verdict }) => verdict,
    ],
  });
}

function analyse(options: readonly Priced[], sums: Float64Array, games: number): Results {
  const appraisals = appraise(options, sums, games);
  const findingsOn = (verdict: 'bargain' | 'overpriced', advice: string): Finding[] =>
    worstOf(
      verdict,
      appraisals
        .filter((each) => each.verdict === verdict)
        .map((each) => {
          const { name, link, price, worth } = each;
          const text = `${name} costs ${count(price, 'point')}, and is worth about ${Math.max(0, Math.round(worth!.value))}. ${advice}`;
          return { name, link, text, tone: 'warning', rank: -Math.abs(surplusOf(each)) };
        }),
    );
  const unclear = appraisals.filter(({ verdict }) => verdict === 'unclear').length;
  const text = appraisals.some(({ worth }) => worth)
    ? `After ${many(games, 'game')}, it is too soon to judge ${unclear === options.length ? 'any' : unclear} of the ${options.length} options. Play more games.`
    : `After ${many(games, 'game')}, it is not yet clear what a point is worth. Play more games, or a scenario with a higher limit.`;
  const findings: Finding[] = [
    ...findingsOn('bargain', 'Try a higher price.'),
    ...findingsOn('overpriced', 'Try a lower price, unless the bot misuses it.'),
    ...(unclear > 0 ? [{ code: 'unclear-worth', tone: 'note' as const, text }] : []),
  ];
  return {
    breakdowns: TABLE_NAMES.map((table) => tableOfPrices(table, appraisals)).filter(
      ({ rows }) => rows.length > 0,
    ),
    findings:
      findings.length > 0
        ? findings
        : [{ code: 'all-worthwhile', tone: 'good', text: 'No option is clearly mispriced.' }],
  };
}

function pricedIn(episode: SkirmishEpisode): Map<Row, Priced> {
  const tables = TABLE_NAMES.filter((table) => table !== 'traits');
  return new Map(
    tables.flatMap((table) =>
      (episode[table] as Row[]).map(
        (row) =>
          [
            row,
            {
              id: row.id,
              name: row.name,
              link: linkInto(episode, table, row),
              table,
              price: row.points ?? 0,
            },
          ] as const,
      ),
    ),
  );
}

/** For Red. */
function resultOf(table: Table, state: State): number {
  const [red, blue] = defeatedPoints({ table, state });
  return STAKE * (halvesFor(state, 0) - 1) + Math.round((STAKE * (red - blue)) / table.rules.pointLimit);
}

function planFor({ table }: SkirmishGame): Plan<SkirmishGame> | string {
  const { episode, rules, setup } = table;
  const priced = pricedIn(episode);
  if (priced.size > MOST_OPTIONS)
    return `The episode has ${priced.size} options, and this study can weigh ${MOST_OPTIONS}.`;
  const columns = new Map([...priced.keys()].map((row, column) => [row, column]));
  const base = Random.seeded(setup.seed, DRAWING_STREAM).below(2 ** 32);
  return {
    size: sizeOfSums(priced.size + 1),
    gameAt(gameNumber) {
      const random = Random.seeded(base, gameNumber);
      const budget = (): number =>
        rules.pointLimit - random.below(Math.ceil((1 - LEAST_BUDGET) * rules.pointLimit));
      return rematch(
        table,
        SEATS.map((_, side) => drawBattlegroup(episode, rules, budget(), random) ?? table.battlegroups[side]),
      );
    },
    record(sums, _, game, end) {
      const terms = new Map<number, number>();
      const add = (column: number, amount: number): void =>
        void terms.set(column, (terms.get(column) ?? 0) + amount);
      for (const member of game.table.members) {
        const sign = member.side === 0 ? 1 : -1;
        for (const row of optionsOf(member)) add(columns.get(row)!, sign);
        add(priced.size, sign * member.points);
      }
      observe(sums, priced.size + 1, terms, resultOf(game.table, end));
    },
    analyse: (sums, games) => analyse([...priced.values()], sums, games),
  };
}

export const prices: Survey<SkirmishGame> = { planFor };
