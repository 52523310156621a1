// Every rule in an author's words, with where its number comes from.
import type { Rules } from '../../../../../engine/generated/skirmish';
import { STATED_RULES } from '../../../../../engine/skirmish/content/rules';
import { skirmishAuthoring } from '../../../../../engine/skirmish/editing/authoring';
import { OBJECTIVE_NAMES } from '../../../../../engine/skirmish/text/names';
import { RULE_GROUPS as NAMES } from '../../../../../engine/skirmish/text/rule-names';
import type { RuleEntry, RuleGroup } from '../../../../editor/rules/rule-entry';

const { stronghold, breakthrough, 'treasure-hunt': treasureHunt, mining, control } = OBJECTIVE_NAMES;
const RULES = skirmishAuthoring.guide.definition('Rules');

const seat = (nth: string): Partial<RuleEntry> => ({
  meaning: 'Unless one is brought.',
  open: { text: 'any that fits', placeholder: `The ${nth} that fits` },
});

/** These are an author's choices, which neither the supplement nor we have settled. */
const CHOICES: Partial<Record<keyof Rules, Partial<RuleEntry>>> = {
  objective: {
    meaning: 'It also fixes how the sides deploy.',
    choices: { stronghold, breakthrough, 'treasure-hunt': treasureHunt },
  },
  minors: { meaning: 'Each scores too.', choices: { mining, control } },
  attacker: { meaning: 'The other side defends.', choices: { coin: 'By a coin', red: 'Red', blue: 'Blue' } },
  red: seat('first'),
  blue: seat('second'),
  pointLimit: {},
};

const STATED = { text: 'Supplement', isSure: true };
const OURS = { text: '† Our reconstruction', isSure: false };

function entryOf(key: keyof Rules, name: string): RuleEntry {
  const entry = { key: `/${key}`, name, meaning: RULES.properties![key].description ?? '' };
  return { ...entry, ...(CHOICES[key] ?? { origin: STATED_RULES.includes(key) ? STATED : OURS }) };
}

export const RULE_GROUPS: RuleGroup[] = Object.entries(NAMES).map(([title, names]) => ({
  title,
  rules: Object.entries(names).map(([key, name]) => entryOf(key as keyof Rules, name)),
}));

export const [BATTLE, ...CORE_GROUPS] = RULE_GROUPS;
export const CORE_RULES = CORE_GROUPS.flatMap(({ rules }) => rules);

export const OUR_GROUPS: RuleGroup[] = CORE_GROUPS.map(({ title, rules }) => ({
  title,
  rules: rules.filter(({ origin }) => origin === OURS),
})).filter(({ rules }) => rules.length > 0);
