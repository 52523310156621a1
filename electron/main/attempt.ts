// Turns a failure into a message that can cross the bridge.
import type { Result } from '../bridge';

export async function attempt<Value>(work: () => Promise<Value>): Promise<Result<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (thrown) {
    return { ok: false, message: (thrown as Error).message };
  }
}

export function attemptChange(work: () => Promise<void>): Promise<Result<null>> {
  return attempt(() => work().then(() => null));
}
