// The figures of the user's own scenarios. They can be measured again, so they lie with Chromium's caches.
import { BUNDLED_FIGURES } from '../../../engine/balance/difficulty/bundled';
import type { Measurement } from '../../../engine/balance/difficulty/grades';
import { hashOf } from '../../../engine/core/hash';

const KEY = 'difficulties';
const MOST_KEPT = 500;

/** An update to the rules or the bot changes the bundled figures, and with them every key. */
const EDITION = hashOf(JSON.stringify(BUNDLED_FIGURES));

function stored(): Map<string, Measurement> {
  try {
    return new Map(JSON.parse(localStorage.getItem(KEY) ?? '[]'));
  } catch {
    return new Map();
  }
}

export function recall(fingerprint: string): Measurement | undefined {
  return stored().get(`${EDITION} ${fingerprint}`);
}

export function remember(fingerprint: string, measurement: Measurement): void {
  const entries = [...stored().set(`${EDITION} ${fingerprint}`, measurement)];
  localStorage.setItem(KEY, JSON.stringify(entries.slice(-MOST_KEPT)));
}
