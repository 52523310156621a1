// What the menus offer to one owner at one moment.
import type { Condition, Effect } from '../../../generated/expedition';
import { targetOf } from '../../powers/aimed-effects';
import { CONDITIONS } from './condition-menu';
import { EFFECTS } from './effect-menu';
import { conditionFault, effectFault, isAimed, type Setting } from './faults';
import type { Blank, Clause, Phrasing } from './sentences';

/** The conditions, or the effects. */
export interface Vocabulary<Of extends Clause = Clause> {
  noun: string;
  phrasings: Record<string, Phrasing>;
  faultOf(clause: Of, setting: Setting): string | null;
}

export const CONDITION_WORDS: Vocabulary<Condition> = {
  noun: 'condition',
  phrasings: CONDITIONS,
  faultOf: conditionFault,
};
export const EFFECT_WORDS: Vocabulary<Effect> = { noun: 'effect', phrasings: EFFECTS, faultOf: effectFault };

export interface MenuEntry<Of extends Clause> {
  label: string;
  group: string;
  clause: Of;
  /** Why no form of it could work here. */
  fault: string | null;
}

/** Each kind, in a form that works here if there is one: an opponent's "gold" starts as a champion's loss. */
export function menuOf<Of extends Clause>(vocabulary: Vocabulary<Of>, setting: Setting): MenuEntry<Of>[] {
  return Object.entries(vocabulary.phrasings).map(([type, { label, group, start }]) => {
    const usual = { type, ...structuredClone(start) } as Of;
    const thefts = isAimed(usual) ? ['other', 'foe'].map((target) => ({ ...usual, target, amount: -1 })) : [];
    const clause = [usual, ...thefts].find((each) => !vocabulary.faultOf(each, setting)) ?? usual;
    return { label, group, clause, fault: vocabulary.faultOf(clause, setting) };
  });
}

/** The values of a blank that could work, and the one that it has. If the fault lies elsewhere, all of them. */
export function optionsOf<Of extends Clause>(
  vocabulary: Vocabulary<Of>,
  clause: Of,
  { field, words }: Blank,
  setting: Setting,
): { value: string; label: string }[] {
  const all = Object.entries(words?.(setting.owner) ?? {}).map(([value, label]) => ({ value, label }));
  const works = (value: string): boolean => !vocabulary.faultOf({ ...clause, [field]: value }, setting);
  const held = field === 'target' && isAimed(clause) ? targetOf(clause) : clause[field as keyof Of];
  return all.some(({ value }) => works(value))
    ? all.filter(({ value }) => value === held || works(value))
    : all;
}

/** The sentence without the blanks that are empty and could change nothing. */
export function sentenceOf<Of extends Clause>(
  { phrasings }: Vocabulary<Of>,
  clause: Of,
  { trigger }: Setting,
): Phrasing['sentence'] {
  const isIdle = ({ field }: Blank): boolean =>
    field === 'range'
      ? isAimed(clause) && targetOf(clause) === 'self'
      : field === 'lasts' && trigger === 'always';
  return phrasings[clause.type].sentence.filter(
    (part) => typeof part === 'string' || part.field in clause || !isIdle(part),
  );
}
