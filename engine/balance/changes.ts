// How two versions of an episode differ, as far as that can alter the play of one scenario.
import { lookUpIn } from '../core/ruleset';
import type { Part } from './parts';
import { balancingOf, type Trial } from './playing';
import { fromTo, leversOf, withEdits } from './tuning/edits';
import type { Lever, Subject } from './tuning/tunable';

type Plain = number | string | boolean;

export interface Change {
  kind: 'changed' | 'added' | 'removed';
  id: string;
  name: string;
  /** A JSON pointer into the later version. Null for what is not in it. */
  path: string | null;
  /** Given where one plain value took the place of another. */
  from?: Plain;
  to?: Plain;
}

/** Takes a trial that was made with `trialOf`. */
export function subjectOf({ content, setup }: Trial): Subject {
  return { episode: content[0], library: lookUpIn(content), setup };
}

function partsOf(trial: Trial): Part[] {
  return balancingOf(trial).partsOf(trial.setup, lookUpIn(trial.content));
}

const fingerprints = new WeakMap<Trial, string>();

/** Trials with the same fingerprint play the very same games, whatever their names, stories and pictures. */
export function fingerprintOf(trial: Trial): string {
  if (!fingerprints.has(trial)) {
    const { mode, seed, choices } = trial.setup;
    const parts = partsOf(trial)
      .flatMap((part) => [part, ...(part.details ?? [])])
      .map(({ id, substance }) => [id, substance]);
    fingerprints.set(trial, JSON.stringify([mode, seed, choices, trial.bots, parts]));
  }
  return fingerprints.get(trial)!;
}

const isPlain = (value: unknown): value is Plain => ['number', 'string', 'boolean'].includes(typeof value);

function byId<Thing extends { id: string }>(things: Thing[]): Map<string, Thing> {
  return new Map(things.map((thing) => [thing.id, thing]));
}

function changedParts(before: Part[], after: Part[]): Change[] {
  const [earlier, later] = [byId(before), byId(after)];
  const changes = after.flatMap(({ id, name, path, substance: to, details = [] }): Change[] => {
    if (!earlier.has(id)) return [{ kind: 'added', id, name, path }];
    const { substance: from, details: earlierDetails = [] } = earlier.get(id)!;
    const within = changedParts(earlierDetails, details);
    if (JSON.stringify(from) === JSON.stringify(to)) return within;
    return [
      ...within,
      { kind: 'changed', id, name, path, ...(isPlain(from) && isPlain(to) && { from, to }) },
    ];
  });
  for (const { id, name } of before)
    if (!later.has(id)) changes.push({ kind: 'removed', id, name, path: null });

  const orderOf = (parts: Part[]): string =>
    parts.flatMap(({ id }) => (earlier.has(id) && later.has(id) ? id : [])).join();
  if (orderOf(before) !== orderOf(after))
    changes.push({ kind: 'changed', id: 'order', name: 'The order of the cards', path: null });
  return changes;
}

/** Between rivals the levers depend on a side, and the parts have their numbers as details. */
const numbersOf = (trial: Trial): Lever[] => (balancingOf(trial).rivalry ? [] : leversOf(subjectOf(trial)));

/** The numbers one by one, and then each part that differs in more than those. */
export function changesBetween(before: Trial, after: Trial): Change[] {
  const earlier = byId(numbersOf(before));
  const numbers = numbersOf(after).flatMap(({ id, name, path, value: to }) => {
    const from = earlier.get(id)?.value ?? to;
    return from === to ? [] : [{ kind: 'changed' as const, id, name, path, from, to }];
  });
  // Both versions are given the later numbers in writing, so that a default and its value do not differ.
  const withNumbers = (trial: Trial): Part[] => {
    const levers = byId(numbersOf(trial));
    const edits = numbers.map(({ id, to }) => ({ lever: levers.get(id)!, to }));
    return partsOf({ ...trial, content: [withEdits(trial.content[0], edits), ...trial.content.slice(1)] });
  };
  return [...numbers, ...changedParts(withNumbers(before), withNumbers(after))];
}

/** "2 → 3", or "added". */
export function changeDetail({ kind, from, to }: Change): string {
  if (typeof from === 'number' && typeof to === 'number') return fromTo(from, to);
  if (typeof to === 'boolean') return to ? 'turned on' : 'turned off';
  return to === undefined ? kind : `${from} → ${to}`;
}

export function changeText(change: Change): string {
  return `${change.name} ${changeDetail(change)}`;
}
