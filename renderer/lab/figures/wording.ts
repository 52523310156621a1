// Figures in the words of somebody who has not met statistics.
import type { Estimate } from '../../../engine/balance/intervals';
import type { Column } from '../../../engine/balance/report';
import { grouped, many } from '../../../engine/balance/wording';

/** What rounding leaves of nothing. */
const NEGLIGIBLE = 1e-9;

export function gamesText(games: number): string {
  return many(games, 'game');
}

/** As many decimals as are worth reading: "153", "4.2", "0.37". Only nothing reads as 0. */
export function amountText(amount: number): string {
  const size = Math.abs(amount);
  if (size > 0 && size < 0.005) return amount < 0 ? '>−0.01' : '<0.01';
  const decimals = size === 0 || size >= 100 ? 0 : size >= 1 ? 1 : 2;
  return amount.toFixed(decimals).replace('-', '−');
}

/** "78%", but "0.4%" near either end. A share may be a difference of two, and so below zero. */
export function percentText(share: number, isFine = false): string {
  if (share < -NEGLIGIBLE) return `−${percentText(-share, isFine)}`;
  const fromEnd = Math.min(share, 1 - share);
  if (fromEnd < NEGLIGIBLE) return `${Math.round(100 * Math.abs(share))}%`;
  if (fromEnd < 0.0005) return share < 0.5 ? '<0.1%' : '>99.9%';
  return `${(100 * share).toFixed(isFine || fromEnd < 0.0095 ? 1 : 0)}%`;
}

export function figureText(figure: number, kind: Column['kind']): string {
  return kind === 'share' ? percentText(figure) : amountText(figure);
}

/** Ends that would read the same get another decimal. */
export function rangeText({ low, high }: Estimate, kind: Column['kind'] = 'share'): string {
  if (kind !== 'share') return `${amountText(low)} to ${amountText(high)}`;
  const isFine = percentText(low) === percentText(high);
  return `${percentText(low, isFine)} to ${percentText(high, isFine)}`;
}

/** "about 6 games in 10". Near either end, tenths would round to none or all. */
export function oddsText(share: number): string {
  if (share === 0) return 'none of the games';
  if (share === 1) return 'every game';
  if (share < 0.075) return `about 1 game in ${grouped(Math.round(1 / share))}`;
  if (share >= 0.995) return `all but about 1 game in ${grouped(Math.round(1 / (1 - share)))}`;
  if (share > 0.925) return `about ${gamesText(Math.round(share * 100))} in 100`;
  return `about ${gamesText(Math.round(share * 10))} in 10`;
}

/** How often a thing happens, given its times a game. */
export function frequencyText(times: number): string {
  if (times === 0) return 'never';
  if (times < 0.5) return `once in ${gamesText(Math.round(1 / times))}`;
  return `${times.toFixed(1)} times a game`;
}
