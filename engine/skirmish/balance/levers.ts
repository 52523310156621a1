// The numbers of a scenario that may be tuned, and how far.
import { helpsBy, lever, narrowed, type Range, rulePlace } from '../../balance/tuning/levers';
import type { Lever, Tunable } from '../../balance/tuning/tunable';
import { capitalised, possessive } from '../../core/words';
import { valueAt } from '../../editing/pointers';
import type { Battlegroup, Scenario } from '../../generated/skirmish';
import { wantsOf } from '../checks/objectives';
import { optionsOf, profileOf } from '../content/profile';
import { settleRules } from '../content/rules';
import { type Row, scenariosOf } from '../content/tables';
import { gather, usualBattlegroup } from '../set-up';
import { type Makings, SEATS, sideNamed } from '../table';
import { STAT_NAMES } from '../text/names';
import { RULE_NAMES } from '../text/rule-names';
import { type Goal, hasGoal } from './goals';
import { linkInto } from './links';

const ATTACKER = 'attacker';

const plays = (goal: Goal) => (makings: Makings) => hasGoal(makings, goal);
const hasMinors = ({ rules }: Makings): boolean => rules.minors.length > 0;
const hasDoors = ({ board }: Makings): boolean => board.doors.length > 0;

// Both sides move and score by these, so each is tried both ways.
const RULES = {
  turns: { floor: 1, ceiling: 30, steps: 3, matters: () => true },
  majorScore: { floor: 1, ceiling: 20, steps: 1, weight: 2, matters: hasMinors },
  centreGap: { floor: 1, ceiling: 20, steps: 3, matters: plays('stronghold') },
  zoneDepth: { floor: 1, ceiling: 20, steps: 3, matters: plays('breakthrough') },
  exits: { floor: 1, ceiling: 6, steps: 2, matters: plays('breakthrough') },
  entryPoints: { floor: 1, ceiling: 6, steps: 2, matters: plays('treasure-hunt') },
  entryZone: { floor: 1, ceiling: 20, steps: 2, matters: plays('treasure-hunt') },
  influenceLead: { floor: 1, ceiling: 20, steps: 2, matters: plays('control') },
  mineCost: { floor: 1, ceiling: 9, steps: 2, matters: plays('mining') },
  doorCost: { floor: 0, ceiling: 9, steps: 2, weight: 1.5, matters: hasDoors },
} satisfies Record<string, Range & { matters(makings: Makings): boolean }>;

const STATS = {
  races: {
    def: { floor: 1, ceiling: 20, steps: 2 },
    armor: { floor: 1, ceiling: 20, steps: 2 },
    tuf: { floor: 1, ceiling: 20, steps: 2, weight: 1.5 },
    att: { floor: 0, ceiling: 20, steps: 2 },
    move: { floor: 2, ceiling: 20, steps: 2, weight: 1.5 },
  },
  weapons: { pow: { floor: 0, ceiling: 40, steps: 3 } },
} satisfies Record<string, Record<string, Range>>;

const otherScenarios = ({ episode, scenario }: Makings): Scenario[] =>
  scenariosOf(episode).filter(({ id }) => id !== scenario.id);

function ruleLevers(makings: Makings): Lever[] {
  const { setup, rules, board } = makings;
  const wantsWith = (changes: object): number =>
    [rules.objective, ...rules.minors].flatMap((goal) => wantsOf(goal, board, { ...rules, ...changes }))
      .length;
  const wanted = wantsWith({});
  return (Object.keys(RULES) as (keyof typeof RULES)[])
    .filter((rule) => RULES[rule].matters(makings) && setup.rules?.[rule] === undefined)
    .map((rule) => {
      const place = {
        ...rulePlace(makings, otherScenarios(makings), [rule]),
        group: 'rules',
        name: RULE_NAMES[rule],
      };
      // An edit must not ask more of the map than it has.
      return narrowed(
        lever(place, rules[rule], RULES[rule]),
        (value) => wantsWith({ [rule]: value }) <= wanted,
      );
    });
}

/** With an entry for each character that has it. */
const rowsOf = ({ episode }: Makings, { characters }: Battlegroup): Row[] =>
  characters.flatMap((character) => optionsOf(profileOf(episode, character)));

function rowsFieldedIn(makings: Makings, scenario: Scenario): Row[] {
  const { episode } = makings;
  const rules = settleRules(episode.rules, scenario.rules);
  return SEATS.flatMap((seat, side) => {
    const group =
      episode.battlegroups.find(({ id }) => id === rules[seat]) ?? usualBattlegroup(episode, rules, side);
    return group ? rowsOf(makings, group) : [];
  });
}

/** The races and weapons of which one side has more than the other. */
function fighterLevers(makings: Makings, side: number): Lever[] {
  const { episode, battlegroups } = makings;
  const [own, enemy] = [side, 1 - side].map((each) => rowsOf(makings, battlegroups[each]));
  const others = otherScenarios(makings).map((other) => ({ ...other, rows: rowsFieldedIn(makings, other) }));
  return (Object.keys(STATS) as (keyof typeof STATS)[]).flatMap((table) =>
    (episode[table] as Row[]).flatMap((row) => {
      const timesIn = (rows: Row[]): number => rows.filter((each) => each === row).length;
      const helps = helpsBy(timesIn(own) - timesIn(enemy));
      if (!helps) return [];
      const alsoIn = others.filter(({ rows }) => rows.includes(row)).map(({ name }) => name);
      return Object.entries(STATS[table]).map(([stat, range]) => {
        const name = `${possessive(row.name)} ${STAT_NAMES[stat as keyof typeof STAT_NAMES]}`;
        const { path } = linkInto(episode, table, row, stat)!;
        const place = { id: `${table}.${row.id}.${stat}`, group: table, name, path, alsoIn };
        return lever(place, valueAt(episode, path) as number, { ...range, helps });
      });
    }),
  );
}

export const skirmishTunable: Tunable = {
  groups: ['rules', ...Object.keys(STATS)].map((id) => ({ id, name: capitalised(id) })),
  role: ATTACKER,
  levers(setup, lookUp, aimedAt = ATTACKER) {
    const makings = gather(setup, lookUp);
    // Where a coin picks the attacker, a better fighter helps both roles alike.
    const side = sideNamed(aimedAt === ATTACKER ? makings.rules.attacker : aimedAt);
    return [...ruleLevers(makings), ...(side < 0 ? [] : fighterLevers(makings, side))];
  },
};
