import type { Trial } from '../../engine/balance/playing';

/** A bot that searches takes thousands of times as long over a game. */
export function isSlow({ bots }: Trial): boolean {
  return Object.values(bots).includes('strong');
}
