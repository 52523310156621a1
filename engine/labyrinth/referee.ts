// Changes outside the rules, for house rules and slips.
import type { Play } from './rules/play';

/** Returns why not, if the change cannot be made. */
export function referee(_play: Play, written: string): string | null {
  return `A referee cannot “${written}”.`;
}
