// What the studies have in common.
import { inBatches, type Shift, untilStopped } from './crew';
import type { Trial } from './playing';
import type { Study } from './report';
import { caveatFor } from './reporting';
import { sparingly } from './study';

export interface Gathering<Sum> {
  play(first: number, end: number): Promise<Sum>;
  add(a: Sum, b: Sum): Sum;
  write(sum: Sum): Study;
}

/** Once the shift's signal stops it, it gives what it has, which is null if no batch was finished. */
export async function gather<Sum>(
  { play, add, write }: Gathering<Sum>,
  games: number,
  shift: Shift,
  onProgress?: (soFar: Study) => void,
): Promise<Study | null> {
  let sum: Sum | undefined;
  const tell = sparingly(() => onProgress?.(write(sum!)));
  const playBatch = async (first: number, end: number): Promise<void> => {
    const batch = await play(first, end);
    sum = sum ? add(sum, batch) : batch;
    tell();
  };
  await untilStopped(shift, inBatches(games, shift, playBatch));
  return sum ? write(sum) : null;
}

/** A study of no games, whose one finding says why. */
export function nothingToStudy({ bots }: Trial, code: string, text: string): Study {
  return { games: 0, caveat: caveatFor(bots), breakdowns: [], findings: [{ code, tone: 'note', text }] };
}
