// One line that is written over and over, for a person at a terminal. A log or a pipe gets none of it.
import type { Progress } from '../export/export-task';

const BAR = 24;

export function clearProgress(): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(1);
}

export function showProgress({ stage, done, total }: Progress): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.round((BAR * done) / Math.max(1, total))).padEnd(BAR, '.');
  clearProgress();
  process.stderr.write(total > 1 ? `${stage} [${bar}] ${done}/${total}` : `${stage}…`);
}
