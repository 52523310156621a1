// Figures as the lab's sentences give them.
import { percent } from '../core/words';

/** "2,000". `toLocaleString` would load the locale's data, which a short command feels. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 game", "2,000 games". */
export function many(amount: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(amount)} ${amount === 1 ? singular : plural}`;
}

/** "62% of games", with words for the two ends. */
export function shareText(share: number, noun = 'game'): string {
  if (share === 0) return `none of the ${noun}s`;
  if (share === 1) return `every ${noun}`;
  return `${share < 0.005 ? 'under 1%' : share > 0.995 ? 'over 99%' : percent(share)} of ${noun}s`;
}
