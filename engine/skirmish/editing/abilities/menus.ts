// What the editor offers to add to an ability.
import type { Condition, Effect } from '../../../generated/skirmish';
import { conditionFault, effectFault, faultIn, type Setting } from '../../checks/ability-faults';
import { CONDITIONS } from './conditions';
import { EFFECTS } from './effects';
import type { Phrasing } from './phrasing';

export type Clause = Effect | Condition;

export interface Vocabulary<Of extends Clause = Clause> {
  noun: string;
  phrasings: Record<string, Phrasing>;
  faultOf(clause: Of, setting: Setting): string | null;
}

export const EFFECT_WORDS: Vocabulary<Effect> = { noun: 'effect', phrasings: EFFECTS, faultOf: effectFault };
export const CONDITION_WORDS: Vocabulary<Condition> = {
  noun: 'condition',
  phrasings: CONDITIONS,
  faultOf: conditionFault,
};

export interface Offer<Of extends Clause> {
  label: string;
  group: string;
  clause: Of;
  /** Why it cannot work there. */
  fault: string | null;
}

export function menuOf<Of extends Clause>(
  { phrasings, faultOf }: Vocabulary<Of>,
  settings: readonly Setting[],
): Offer<Of>[] {
  return Object.entries(phrasings).map(([type, { label, group, starts }]) => {
    const offers = starts.map((start) => {
      const clause = structuredClone({ type, ...start }) as Of;
      return { label, group, clause, fault: faultIn(settings, (setting) => faultOf(clause, setting)) };
    });
    return offers.find(({ fault }) => fault === null) ?? offers[0];
  });
}
