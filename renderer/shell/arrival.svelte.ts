// The home screen comes first. Whatever would keep it waiting, in this process or the main one, waits for it.
import { emblemsLoaded } from '../ui/emblems';

/** A window that is hidden, or never idle, still gets its work done. */
const PATIENCE_MS = 200;
/** The page is idle as soon as it has handed its first frame on, which other threads then take so long to draw. */
const DRAWING_MS = 150;

/** Resolves once the page has drawn what it holds and answered what was clicked. Callers take turns, in order. */
export function spareMoment(): Promise<void> {
  return new Promise((resolve) => requestIdleCallback(() => resolve(), { timeout: PATIENCE_MS }));
}

const { promise, resolve } = Promise.withResolvers<void>();
let isThere = $state(false);

/** Until then, only the bridge's basic calls are made. Any other has the main process load the games' rules. */
export const arrival = promise;

export function hasArrived(): boolean {
  return isThere;
}

/** For the first screen to call, once it holds what it will show. */
export async function arrive(): Promise<void> {
  await spareMoment();
  // These come through the main process, which is about to be busy.
  await Promise.all([
    document.fonts.ready,
    emblemsLoaded(),
    new Promise((resolve) => setTimeout(resolve, DRAWING_MS)),
  ]);
  await spareMoment();
  isThere = true;
  resolve();
}
