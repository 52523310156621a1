// A roster is what a player builds from an episode's parts and keeps between games, such as an army.
import type { FORMAT } from './limits';
import { migrate } from './reading/migrating';
import { type Checked, error } from './problems';
import type { Ruleset } from './ruleset';
import { isRecord, shown } from './schema';

/** What the rosters of every ruleset have in common. */
export interface Roster {
  format: typeof FORMAT;
  ruleset: string;
  /** The id of the episode that it was built from. */
  episode: string;
}

/** Checks the form of a roster. Whether it is legal depends on the game that it is brought to. */
export function checkRoster(
  stored: unknown,
  rulesetNamed: (id: unknown) => Ruleset | undefined,
): Checked<Roster> {
  const refusal = (code: string, path: string, message: string): Checked<Roster> => ({
    problems: [error(code, path, message)],
  });
  const { data, refusal: unreadable } = migrate('roster', stored, rulesetNamed);
  if (unreadable) return { problems: [unreadable] };
  if (!isRecord(data))
    return refusal('wrong-type', '', `The file must hold a group of fields, but holds ${shown(data)}.`);
  if (data.ruleset === undefined)
    return refusal('missing-field', '/ruleset', 'The file has no “ruleset” to name its game.');
  return (
    rulesetNamed(data.ruleset)?.checkRoster?.(data) ??
    refusal(
      'unknown-ruleset',
      '/ruleset',
      `The file’s “ruleset” is ${shown(data.ruleset)}, which is no game that has rosters.`,
    )
  );
}
