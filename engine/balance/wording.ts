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

/** A forecast, and no finer than one can be: "about 20 seconds", "about 4 minutes". */
export function forecastText(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  if (seconds < 55) return `about ${Math.max(10, 10 * Math.round(seconds / 10))} seconds`;
  const minutes = Math.round(seconds / 60);
  if (minutes >= 90) return `about ${many(Math.round(minutes / 60), 'hour')}`;
  return `about ${many(minutes > 10 ? 5 * Math.round(minutes / 5) : minutes, 'minute')}`;
}

/** "62% of games", with words for the two ends. */
export function shareText(share: number, noun = 'game'): string {
  if (share === 0) return `none of the ${noun}s`;
  if (share === 1) return `every ${noun}`;
  return `${share < 0.005 ? 'under 1%' : share > 0.995 ? 'over 99%' : percent(share)} of ${noun}s`;
}
