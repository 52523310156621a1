// What a playtest plays, so that it shows whatever its author is working on.
import { lookUpIn, type Setup } from '../../core/ruleset';
import { firstFree } from '../../editing/ids';
import type {
  Battlegroup,
  Character,
  MapContent,
  Objective,
  Scenario,
  SkirmishEpisode,
} from '../../generated/skirmish';
import { leadingAttack } from '../content/attack';
import { enchantmentClash, limitForCards } from '../content/legality';
import { pointsOf, profileOf } from '../content/profile';
import { DEPLOYMENTS, settleRules } from '../content/rules';
import { type Row, scenariosOf, TABLE_NAMES, type TableName } from '../content/tables';
import { fittingBattlegroups, gather } from '../set-up';
import { MODES } from '../table';
import { verdictsOn } from './map/survey';
import { TRAIT_GIVERS } from './mentions';

export interface Trial {
  /** The draft, with whatever the occasion needs. */
  episode: SkirmishEpisode;
  setup: Setup;
  /** For the author, where the game is not plainly the scenario that is open. */
  note?: string;
}

const TESTER = 'Tester';

const noteOn = ({ name }: Row): string => `“${TESTER}” joins Red, to try ${name}.`;

function onMap({ episode, setup }: Trial, map: MapContent, open: Scenario): Trial {
  const scenarios = scenariosOf(episode);
  const own = [open, ...scenarios].find((scenario) => scenario.map === map.id);
  if (own) return { episode, setup: { ...setup, scenario: own.id } };

  const rules = settleRules(episode.rules, open.rules);
  const suited = (verdictsOn(map, rules) ?? []).flatMap(({ objective, fault }) =>
    fault?.severity === 'error' ? [] : objective,
  );
  const majors = [rules.objective, ...(Object.keys(DEPLOYMENTS) as Objective[])];
  const objective = majors.find((each) => suited.includes(each)) ?? rules.objective;
  const scenario = {
    id: firstFree(map.id, (id) => scenarios.some((each) => each.id === id)),
    name: map.name,
    map: map.id,
    rules: { ...open.rules, objective, minors: rules.minors.filter((each) => suited.includes(each)) },
  };
  return {
    episode: { ...episode, scenarios: [...scenarios, scenario] },
    setup: { ...setup, scenario: scenario.id },
    note: `No scenario uses “${map.name}”, so one is made up for this playtest.`,
  };
}

const leastLimitFor = (episode: SkirmishEpisode, group: Battlegroup): number =>
  Math.max(pointsOf(episode, group), limitForCards(episode, group.characters));

function withBattlegroup({ episode, setup }: Trial, group: Battlegroup, open: Scenario): Trial {
  const usual = settleRules(episode.rules, open.rules);
  const rules = {
    ...usual,
    pointLimit: Math.max(group.pointLimit ?? usual.pointLimit, leastLimitFor(episode, group)),
  };
  const rival = fittingBattlegroups(episode, rules).find((each) => each !== group) ?? group;
  return {
    episode,
    setup: { ...setup, rules: { pointLimit: rules.pointLimit, red: group.id, blue: rival.id } },
    note: `Red plays “${group.name}”.`,
  };
}

/** The row as anybody may take it. */
function freed<Of extends Row>(row: Of): Of {
  const { values: _values, minRank: _minRank, suit: _suit, ...rest } = row as Row<'skills'>;
  return ('rank' in row ? { ...rest, suit: row.suit, slots: Math.max(1, row.slots) } : rest) as Of;
}

/** Of the race and the card of a model, with one row to try, and a weapon that suits it. */
function testerFor(
  tables: SkirmishEpisode,
  model: Character,
  table: TableName,
  row: Row,
): Omit<Character, 'id'> {
  const { id } = row;
  const tester = { name: TESTER, race: model.race, card: model.card };
  const attack = 'triggers' in row ? leadingAttack(row) : undefined;
  const suits = (weapon: Row<'weapons'>): boolean => {
    if (table === 'enchantments') return !enchantmentClash(row as Row<'enchantments'>, weapon);
    return (attack?.weapon ?? 'any') === 'any' || (attack?.weapon === 'ranged') === Boolean(weapon.ranged);
  };
  const weapon = table === 'weapons' ? id : tables.weapons.find(suits)?.id;
  const arm = weapon === undefined ? [] : [{ weapon, ...(table === 'enchantments' && { enchantment: id }) }];
  const parts: Partial<Record<TableName, Partial<Character>>> = {
    races: { race: id },
    tarot: { card: id },
    accessories: { accessories: [id] },
    armours: { armour: id },
    enhancements: { enhancement: id },
    skills: { skills: [id] },
  };
  return { ...tester, weapons: attack?.weapon === 'pair' ? [...arm, ...arm] : arm, ...parts[table] };
}

/** One more character joins Red. The limits give way as far as it needs, and no further. */
function withRow({ episode: draft, setup }: Trial, table: TableName, row: Row): Trial {
  const {
    rules,
    battlegroups: [red, blue],
  } = gather(setup, lookUpIn([draft]));
  const [model] = red.characters;
  const id = firstFree('tester', (each) => red.characters.some((character) => character.id === each));
  const tester = { ...testerFor(draft, model, table, row), id };
  const tables = Object.fromEntries(TABLE_NAMES.map((name) => [name, (draft[name] as Row[]).map(freed)]));
  const episode: SkirmishEpisode = { ...draft, ...tables };
  if (table === 'traits') {
    // It comes with nothing yet, and the others of the tester's race should not gain it.
    const race = episode.races.find((each) => each.id === model.race)!;
    tester.race = firstFree(race.id, (each) => episode.races.some((other) => other.id === each));
    episode.races = [...episode.races, { ...race, id: tester.race, traits: [row.id] }];
  }
  const group = { ...red, characters: [tester, ...red.characters] };
  const { hands, arms } = profileOf(episode, tester);
  const limits = {
    pointLimit: Math.max(rules.pointLimit, leastLimitFor(episode, group)),
    hands: Math.max(rules.hands, hands),
    weapons: Math.max(rules.weapons, arms.length),
  };
  return {
    episode,
    setup: { ...setup, rules: limits, choices: { red: group, blue } },
    note: noteOn(row),
  };
}

/** A trait is tried on what gives it, since it may need that very weapon. */
function withTrait(trial: Trial, trait: Row<'traits'>): Trial {
  for (const table of TRAIT_GIVERS) {
    const giver = trial.episode[table].find(({ traits }) => traits?.includes(trait.id));
    if (giver) return { ...withRow(trial, table, giver), note: noteOn(trait) };
  }
  return withRow(trial, 'traits', trait);
}

/** `focus` is the thing on show, and `scenario` the index of the scenario that was open last, or −1. */
export function trialOf(
  episode: SkirmishEpisode,
  focus: { list: string; index: number },
  scenario: number,
  seed: number,
): Trial {
  const open = scenariosOf(episode)[Math.max(0, scenario)];
  const plain = { episode, setup: { episode: episode.id, scenario: open.id, mode: MODES[0], seed } };
  const { list, index } = focus;
  const table = TABLE_NAMES.find((name) => name === list);
  if (index < 0) return plain;
  if (list === 'maps') return onMap(plain, episode.maps[index], open);
  if (list === 'battlegroups') return withBattlegroup(plain, episode.battlegroups[index], open);
  if (list === 'traits') return withTrait(plain, episode.traits[index]);
  return table ? withRow(plain, table, episode[table][index]) : plain;
}
