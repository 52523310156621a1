// The numbers of a scenario that may be tuned, and how far.
import { helpsBy, lever, narrowed, type Range, rulePlace } from '../../balance/tuning/levers';
import type { Lever, Tunable } from '../../balance/tuning/tunable';
import { errorsIn, pointer } from '../../core/problems';
import { possessive } from '../../core/words';
import type { Character, Scenario } from '../../generated/labyrinth';
import { tableProblems } from '../checks/table';
import type { Card } from '../content/cards';
import { settleRules } from '../content/rules';
import { scenariosOf } from '../content/shelves';
import { gather } from '../set-up';
import type { Table } from '../table';
import { cardLink } from './links';
import { RULE_NAMES } from './parts';

const STAT: Range = { floor: 1, ceiling: 12, steps: 3 };

// Every seat plays by the same rules, so whom a rule helps depends on the teams and the layout.
const RULES = {
  target: { floor: 1, ceiling: 50, steps: 2, weight: 1.5 },
  roundLimit: { floor: 1, ceiling: 500, steps: 4 },
  startingCharacters: { floor: 1, ceiling: 4, steps: 2, weight: 1.5 },
  jumpCards: { floor: 0, ceiling: 10, steps: 3, weight: 0.5 },
} satisfies Record<string, Range>;

const otherScenarios = ({ episode, scenario }: Table): Scenario[] =>
  scenariosOf(episode).filter(({ id }) => id !== scenario.id);

function ruleLevers(table: Table): Lever[] {
  const { setup, target } = table;
  const rules = { ...table.rules, target };
  return (Object.keys(RULES) as (keyof typeof RULES)[])
    .filter((rule) => setup.rules?.[rule] === undefined)
    .map((rule) => {
      const place = {
        ...rulePlace(table, otherScenarios(table), [rule]),
        group: 'rules',
        name: RULE_NAMES[rule],
      };
      const step = rule === 'roundLimit' ? Math.ceil(rules.roundLimit / 6) : 1;
      const whole = lever(place, rules[rule], { ...RULES[rule], step });
      if (rule !== 'startingCharacters') return whole;
      // Those who do not start on the line are hidden, and the rooms must have space for them.
      return narrowed(
        whole,
        (startingCharacters) =>
          startingCharacters <= rules.characters &&
          errorsIn(tableProblems({ ...table, rules: { ...rules, startingCharacters } }, '')).length === 0,
      );
    });
}

/** A scenario that leaves its teams open can deal any character that it does not ban. */
function mayUse({ episode }: Table, scenario: Scenario, { id }: Card): boolean {
  const names = (references: string[] = []): boolean =>
    references.includes(id) || references.includes(`${episode.id}/${id}`);
  const { teams = [], fixtures = [], banned } = scenario;
  if (
    teams.some(({ characters }) => names(characters)) ||
    names(fixtures.flatMap(({ token }) => token ?? []))
  )
    return true;
  const { characters: size } = settleRules(episode.rules, scenario.rules);
  return (
    !names(banned) && (teams.length === 0 || teams.some(({ characters = [] }) => characters.length < size))
  );
}

/** Those that the scenario gives to a team. A character that anybody may pick or draw favours no seat. */
function characterLevers(table: Table, side: string | undefined): Lever[] {
  const { supplies, seats, cards } = table;
  const { given } = supplies.character;
  const shareWith = (card: number, isOwn: boolean): number => {
    const teams = given.filter((_, seat) => (seats[seat].colour === side) === isOwn);
    return teams.filter((team) => team.includes(card)).length / teams.length;
  };
  return [...new Set(given.flat())].flatMap((index) => {
    const card = cards[index];
    const link = cardLink(table, card);
    if (!link) return [];
    const helps = helpsBy(shareWith(index, true) - shareWith(index, false));
    const alsoIn = otherScenarios(table).flatMap((other) => (mayUse(table, other, card) ? other.name : []));
    return (['speed', 'strength'] as const).map((stat) => {
      const [id, name] = [`characters.${card.id}.${stat}`, `${possessive(card.name)} ${stat}`];
      const place = { id, group: 'characters', name, path: pointer(link.path, stat), alsoIn };
      return lever(place, (card.content as Character)[stat], { ...STAT, helps });
    });
  });
}

export const labyrinthTunable: Tunable = {
  groups: [
    { id: 'characters', name: 'Characters' },
    { id: 'rules', name: 'Rules' },
  ],
  levers(setup, lookUp, side) {
    const table = gather(setup, lookUp);
    return [...characterLevers(table, side), ...ruleLevers(table)];
  },
};
