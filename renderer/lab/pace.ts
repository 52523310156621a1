import { mapValues } from '../../engine/balance/counters';
import type { Trial } from '../../engine/balance/playing';

/** A bot that searches takes thousands of times as long over a game. */
export function isSlow({ bots }: Trial): boolean {
  return Object.values(bots).includes('strong');
}

/** For questions that take thousands of games: the quick bot sits in for one that searches. */
export function hastened(trial: Trial): Trial {
  if (!isSlow(trial)) return trial;
  return { ...trial, bots: mapValues(trial.bots, (level) => (level === 'strong' ? 'quick' : level)) };
}
