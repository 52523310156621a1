// Finds a scenario's figure: among the bundled ones, in memory, or by having its games played.
import { BUNDLED_FIGURES } from '../../../engine/balance/difficulty/bundled';
import type { Measurement } from '../../../engine/balance/difficulty/grades';
import {
  difficultyTrial,
  measure,
  measuringGames,
  playFingerprint,
} from '../../../engine/balance/difficulty/measuring';
import type { Trial } from '../../../engine/balance/playing';
import { type Episode, lookUpIn } from '../../../engine/core/ruleset';
import { pageCrew } from '../../workers/page-crew';
import { recall, remember } from './memory';

/** Lets a screen finish appearing, and costs nothing to somebody who passes through it. */
const WAIT_MILLISECONDS = 1000;

/** Scenarios take turns, so there is never more than one worker. */
let turn: Promise<unknown> = Promise.resolve();

async function play(trial: Trial, fingerprint: string, signal: AbortSignal): Promise<Measurement> {
  signal.throwIfAborted();
  const crew = pageCrew(1);
  signal.addEventListener('abort', () => crew.disband());
  try {
    const measurement = await measure(trial, measuringGames(trial).own, crew);
    remember(fingerprint, measurement);
    return measurement;
  } finally {
    crew.disband();
  }
}

export interface Enquiry {
  /** The scenario's episode, and then any that it may borrow from. */
  library: readonly Episode[];
  scenario: string;
  /** Ends the work at once, and rejects. */
  signal: AbortSignal;
  /** Called if the answer will take a while. */
  onmeasure(): void;
}

export async function findFigure({ library, scenario, signal, onmeasure }: Enquiry): Promise<Measurement> {
  signal.throwIfAborted();
  const trial = difficultyTrial(library[0], scenario, lookUpIn(library));
  const fingerprint = playFingerprint(trial);
  const known = BUNDLED_FIGURES.find((figure) => figure.fingerprint === fingerprint) ?? recall(fingerprint);
  if (known) return known;

  onmeasure();
  await new Promise((resolve) => setTimeout(resolve, WAIT_MILLISECONDS));
  const result = turn.then(() => play(trial, fingerprint, signal));
  turn = result.catch(() => {});
  return result;
}
