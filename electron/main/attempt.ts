// Turns a failure into a message that can cross the bridge.
import type { Result } from '../bridge';
import { causeOf, codeOf } from '../files/failures';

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

/** For a file that the app has named itself. That name would tell the user nothing, so a failing disk is told by the folder. */
export function attemptChangeIn(folder: string, work: () => Promise<void>): Promise<Result<null>> {
  return attemptChange(() =>
    work().catch((thrown: Error) => {
      if (!codeOf(thrown.cause)) throw thrown;
      throw new Error(`Nothing can be written in ${folder}: ${causeOf(thrown.cause)}.`);
    }),
  );
}
