// Checks an episode of any ruleset, in two levels: its schema, then whether it can be played.
import { LIMITS } from './core/limits';
import { migrate, type Migrated } from './core/reading/migrating';
import { type Checked, error, pointer, type Problem } from './core/problems';
import type { Episode, EpisodeLookup, Ruleset } from './core/ruleset';
import { isRecord } from './core/schema';
import { listOf } from './core/words';
import { rulesetNamed, RULESETS } from './registry';

/** The data in today's format, or why it is not even a draft of an episode. */
export function recogniseEpisode(stored: unknown): Migrated {
  const { data, refusal } = migrate('episode', stored, rulesetNamed);
  // Another format may have rulesets and fields that are unknown here, so nothing else is worth saying.
  if (refusal) return { data, refusal };
  if (!isRecord(data)) {
    const message = 'An episode is a group of fields in { }, and this is not.';
    return { data, refusal: error('wrong-type', '', message) };
  }
  return { data, refusal: rulesetNamed(data.ruleset) ? floodIn(data) : unknownRuleset(data.ruleset) };
}

/** A draft that is somewhat over the limit opens, to be cut down. One far over it is not even looked through. */
function floodIn(data: Record<string, unknown>): Problem | undefined {
  for (const [key, list] of Object.entries(data)) {
    if (!Array.isArray(list) || list.length <= 2 * LIMITS.cards || key.startsWith('x-')) continue;
    const [found, limit] = [list.length, LIMITS.cards].map((each) => each.toLocaleString('en'));
    const message = `The list “${key}” has ${found} entries. The limit of an episode is ${limit} cards.`;
    return error('limit', pointer('', key), message);
  }
  return undefined;
}

export function checkEpisodeSchema(stored: unknown): Checked<Episode> {
  const { data, refusal } = recogniseEpisode(stored);
  return refusal ? { problems: [refusal] } : rulesetOf(data as Episode).checkSchema(data);
}

function unknownRuleset(name: unknown): Problem {
  const known = listOf(
    RULESETS.map((ruleset) => `“${ruleset.id}”`),
    'or',
  );
  return typeof name === 'string'
    ? error('unknown-ruleset', '/ruleset', `The ruleset “${name}” is unknown. This app plays ${known}.`)
    : error('missing-field', '/ruleset', `An episode needs the field “ruleset”, set to ${known}.`);
}

/** For an episode that fits its schema. */
export function rulesetOf(episode: Episode): Ruleset {
  return rulesetNamed(episode.ruleset)!;
}

/** A reference to the episode's own id means this episode, even if the library has another by that id. */
export function lookUpFrom(episode: Episode, library: EpisodeLookup): EpisodeLookup {
  return (id) => (id === episode.id ? episode : library(id));
}

/** `artFault` is asked once about each picture that the episode names, and answers as in CheckContext. */
export async function checkEpisodePlayability(
  episode: Episode,
  library: EpisodeLookup,
  artFault: (path: string) => Promise<string | null>,
): Promise<Checked<Episode>> {
  const check = (faultOf: (path: string) => string | null): Checked<Episode> =>
    rulesetOf(episode).checkPlayability(episode, { lookUp: lookUpFrom(episode, library), artFault: faultOf });

  // Rulesets cannot wait for a disk. So check as if all pictures were sound, noting them, and again if one is not.
  const pictures = new Set<string>();
  const hopeful = check((path) => {
    pictures.add(path);
    return null;
  });
  const faults = new Map<string, string>();
  for (const path of pictures) {
    const fault = await artFault(path);
    if (fault) faults.set(path, fault);
  }
  return faults.size === 0 ? hopeful : check((path) => faults.get(path) ?? null);
}
