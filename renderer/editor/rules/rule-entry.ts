import { valueAt } from '../../../engine/editing/pointers';

/** A rule in an author's words. Its range and its default come from the schema. */
export interface RuleEntry {
  /** A pointer from the rules. */
  key: string;
  name: string;
  meaning: string;
  /** Where its default comes from, for a game whose rules are known only in part. */
  origin?: { text: string; isSure: boolean };
  /** The words for each value of a rule that is a choice. */
  choices?: Record<string, string>;
  /** For a rule without a default: what then applies, in a sentence and in its empty field. */
  open?: { text: string; placeholder: string };
}

export interface RuleGroup {
  title: string;
  rules: RuleEntry[];
}

export function rule(key: string, name: string, meaning: string, choices?: RuleEntry['choices']): RuleEntry {
  return { key, name, meaning, choices };
}

/** A rule's value as its row speaks of it. */
export function valueText({ choices, open }: RuleEntry, value: unknown): string {
  if (value === undefined) return open?.text ?? 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map((each) => choices?.[each] ?? each).join(', ') || 'none';
  return choices?.[String(value)]?.toLowerCase() ?? String(value).replace(/(?<=[a-z])-(?=[a-z])/g, ' ');
}

export function changedIn(rules: unknown, among: readonly RuleEntry[]): RuleEntry[] {
  return among.filter(({ key }) => valueAt(rules, key) !== undefined);
}
