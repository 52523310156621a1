import type { Layout, Scenario } from '../../../../../engine/generated/labyrinth';
import type { SettledRules } from '../../../../../engine/labyrinth/content/rules';
import type { Seat } from '../../../../../engine/labyrinth/content/seats';

/** The scenario that is being edited, as each of its tabs is given it. */
export interface OpenScenario {
  index: number;
  path: string;
  scenario: Scenario;
  rules: SettledRules;
  /** Nothing while the one that it names is missing. */
  layout: Layout | undefined;
  seats: readonly Seat[];
}
