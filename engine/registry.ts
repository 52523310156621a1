import type { Ruleset } from './core/ruleset';
import { expedition } from './expedition/ruleset';

/** Every game that the engine knows. Shared code reaches a game only through this list. */
export const RULESETS: readonly Ruleset[] = [expedition];

export function rulesetNamed(id: unknown): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}
