import type { SettledRules } from '../../../../../engine/expedition/content/rules';

/** One set of rules that is being edited: the episode's, or a scenario's. */
export interface Layer {
  path: string;
  /** What applies where it says nothing. */
  inherited: SettledRules;
  /** What the author calls that. */
  source: 'Default' | 'Episode';
}
