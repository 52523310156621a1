// The tables of options: races, cards, gear, skills and traits.
import { duplicateIds, type Located, located } from '../../core/toolkit/located';
import { error, pointer, type Problem, warning } from '../../core/problems';
import { capitalised, count } from '../../core/words';
import { nameOf } from '../../editing/things';
import type { SkirmishEpisode } from '../../generated/skirmish';
import { unmetDemand } from '../content/legality';
import { settleRules } from '../content/rules';
import {
  type Row,
  scenariosOf,
  TABLE_NAMES,
  TABLE_NOUNS,
  type TableName,
  type Tables,
} from '../content/tables';
import { effectsIn, VALUES } from '../content/vocabulary';
import { abilityWarnings, armWarnings, endlessAttacks, endlessRerolls } from './abilities';

export interface Entry<Of extends TableName = TableName> extends Located<Row<Of>> {
  /** Starts each sentence: The weapon “Blade”. */
  readonly subject: string;
}

export function entriesOf<Of extends TableName>(tables: Tables, ...names: readonly Of[]): Entry<Of>[] {
  return names.flatMap((name) =>
    located(tables[name] as Row<Of>[], `/${name}`).map((row) => ({
      ...row,
      subject: `The ${TABLE_NOUNS[name]} “${nameOf(row.content)}”`,
    })),
  );
}

const GIVERS = ['races', 'weapons', 'accessories', 'enhancements'] as const;
const ABILITIES = ['skills', 'traits'] as const;

function missingTraits(tables: Tables): Problem[] {
  const known = new Set(tables.traits.map(({ id }) => id));
  return entriesOf(tables, ...GIVERS).flatMap(({ content, path, subject }) =>
    located(content.traits, pointer(path, 'traits'))
      .filter((trait) => !known.has(trait.content))
      .map((trait) =>
        error(
          'unknown-reference',
          trait.path,
          `${subject} gives the trait “${trait.content}”, which does not exist.`,
        ),
      ),
  );
}

/** What the rules cannot play with. */
export function optionErrors(tables: Tables): Problem[] {
  return [
    ...TABLE_NAMES.filter((name) => name !== 'skills' && name !== 'traits').flatMap((name) =>
      duplicateIds(entriesOf(tables, name), `the ${name === 'tarot' ? 'tarot cards' : name}`),
    ),
    ...duplicateIds(entriesOf(tables, ...ABILITIES), 'the skills and traits'),
    ...missingTraits(tables),
    ...entriesOf(tables, 'weapons', 'enchantments').flatMap(({ content, path, subject }) =>
      endlessAttacks(content, path, subject),
    ),
    ...entriesOf(tables, ...ABILITIES).flatMap(({ content, path, subject }) =>
      endlessRerolls(content, path, subject),
    ),
  ];
}

function twinCards(tables: Tables): Problem[] {
  const first = new Map(tables.tarot.toReversed().map((card) => [`${card.rank} ${card.suit}`, card]));
  return entriesOf(tables, 'tarot').flatMap(({ content, path, subject }) => {
    const other = first.get(`${content.rank} ${content.suit}`)!;
    const message = `${subject} has the same rank of ${capitalised(content.suit)} as “${other.name}”.`;
    return other === content ? [] : warning('duplicate-card', pointer(path, 'rank'), message);
  });
}

/** The options that no scenario's rules let anybody take, or pay for. */
function outOfReach(episode: SkirmishEpisode): Problem[] {
  const layers = [undefined, ...scenariosOf(episode).map(({ rules }) => rules)];
  const most = (rule: 'hands' | 'maxEndurance'): number =>
    layers.reduce((found, layer) => Math.max(found, settleRules(episode.rules, layer)[rule]), 0);
  const [hands, endurance] = [most('hands'), most('maxEndurance')];
  const report = ({ path, subject }: Entry, field: string, words: string): Problem =>
    warning('out-of-reach', pointer(path, field), `${subject} ${words}.`);
  return [
    ...entriesOf(episode, 'weapons', 'accessories')
      .filter(({ content }) => content.hands > hands)
      .map((entry) =>
        report(entry, 'hands', `takes ${count(entry.content.hands, 'hand')}, and a character has ${hands}`),
      ),
    ...entriesOf(episode, 'weapons', ...ABILITIES)
      .filter(({ content }) => (content.endurance ?? 0) > endurance)
      .map((entry) =>
        report(
          entry,
          'endurance',
          `costs ${entry.content.endurance} Endurance, and nobody holds more than ${endurance}`,
        ),
      ),
    ...entriesOf(episode, 'skills', 'enchantments', 'enhancements')
      .filter(
        ({ content }) =>
          episode.tarot.length > 0 && episode.tarot.every((card) => unmetDemand(content, VALUES, card)),
      )
      .map((entry) => report(entry, 'minRank', 'asks for a suit or a rank that no tarot card has')),
  ];
}

function strayAbilities(tables: Tables): Problem[] {
  const givenBy = (...names: (typeof GIVERS)[number][]): Set<string> =>
    new Set(entriesOf(tables, ...names).flatMap(({ content }) => content.traits ?? []));
  const [given, byWeapons] = [givenBy(...GIVERS), givenBy('weapons')];
  return entriesOf(tables, ...ABILITIES).flatMap(({ content, path, subject }) => {
    if (path.startsWith('/traits/') && !given.has(content.id))
      return warning('unused-trait', path, `${subject} comes with no race and no gear, so nobody has it.`);
    const needsWeapon = effectsIn(content).some((each) => each.type === 'attack' && each.weapon === 'own');
    const message = `${subject} attacks with the weapon that gives it, but no weapon does.`;
    return needsWeapon && !byWeapons.has(content.id)
      ? warning('idle-effect', pointer(path, 'effects'), message)
      : [];
  });
}

/** What is allowed, but unlikely to be meant. */
export function optionWarnings(episode: SkirmishEpisode): Problem[] {
  return [
    ...twinCards(episode),
    ...outOfReach(episode),
    ...strayAbilities(episode),
    ...entriesOf(episode, 'weapons', 'enchantments').flatMap(({ content, path, subject }) =>
      armWarnings(content, path, subject),
    ),
    ...entriesOf(episode, ...ABILITIES).flatMap(({ content, path, subject }) =>
      abilityWarnings(content, path, subject),
    ),
  ];
}
