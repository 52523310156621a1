import { compare, type Comparison } from '../../../engine/balance/comparing';
import type { Ledger } from '../../../engine/balance/ledger';
import type { Trial } from '../../../engine/balance/playing';
import type { Method } from '../inquiry.svelte';

/** An inquiry asks about one trial, so the later version carries the earlier one with it. */
const earlier = new WeakMap<Trial, Trial>();

export function questionOf(before: Trial, after: Trial): Trial {
  const question = { ...after };
  earlier.set(question, before);
  return question;
}

/** Answers the questions that `questionOf` makes. */
export function weighing(ledger: Ledger): Method<Comparison> {
  return (question, games, shift, onProgress) =>
    compare([earlier.get(question)!, question], games, shift, onProgress, ledger);
}
