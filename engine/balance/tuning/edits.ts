import { Immer } from 'immer';
import type { Episode, EpisodeLookup } from '../../core/ruleset';
import { listOf, signed } from '../../core/words';
import { setAt, valueAt } from '../../editing/pointers';
import { lookUpFrom, rulesetOf } from '../../episodes';
import { BALANCINGS } from '../../registry';
import type { Lever, Subject, Tunable } from './tunable';

/** A new value for a lever. */
export interface Edit {
  lever: Lever;
  to: number;
}

export const tunableOf = (episode: Episode): Tunable | undefined => BALANCINGS[episode.ruleset].tunable;

export function leversOf({ episode, library, setup }: Subject, side?: string): Lever[] {
  return tunableOf(episode)?.levers(setup, lookUpFrom(episode, library), side) ?? [];
}

export function writeEdits(draft: Episode, edits: readonly Edit[]): void {
  for (const { lever, to } of edits) {
    const { needs } = lever;
    if (needs && valueAt(draft, needs.path) === undefined)
      setAt(draft, needs.path, structuredClone(needs.value));
    setAt(draft, lever.path, to);
  }
}

const { produce } = new Immer({ autoFreeze: false });

export function withEdits(episode: Episode, edits: readonly Edit[]): Episode {
  return produce(episode, (draft) => writeEdits(draft, edits));
}

/** Pictures aside, which bots do not look at. */
export function isPlayable(episode: Episode, library: EpisodeLookup): boolean {
  const ruleset = rulesetOf(episode);
  const context = { lookUp: lookUpFrom(episode, library), artFault: () => null };
  return Boolean(ruleset.checkSchema(episode).value && ruleset.checkPlayability(episode, context).value);
}

/** "2 → 3". */
export function fromTo(from: number, to: number): string {
  return [from, to].map((value) => (value < 0 ? signed(value) : value)).join(' → ');
}

/** "Wolf’s damage 2 → 3". */
export function editText({ lever, to }: Edit): string {
  return `${lever.name} ${fromTo(lever.value, to)}`;
}

/** Null if the edits stay within their scenario. */
export function spillText(edits: readonly Edit[]): string | null {
  const others = [...new Set(edits.flatMap(({ lever }) => lever.alsoIn))];
  return others.length > 0 ? `Also changes ${listOf(others.map((name) => `“${name}”`))}.` : null;
}
