// Figures in the words of somebody who has not met statistics.
import type { Estimate } from '../../../engine/balance/intervals';
import type { Column } from '../../../engine/balance/report';
import { percent } from '../../../engine/core/words';

/** "2,000". */
export function grouped(amount: number): string {
  return amount.toLocaleString('en-GB');
}

export function gamesText(games: number): string {
  return games === 1 ? '1 game' : `${grouped(games)} games`;
}

/** As many decimals as are worth reading: "153", "4.2", "0.37". Only nothing reads as 0. */
export function amountText(amount: number): string {
  const size = Math.abs(amount);
  if (size > 0 && size < 0.005) return amount < 0 ? '>−0.01' : '<0.01';
  const decimals = size === 0 || size >= 100 ? 0 : size >= 1 ? 1 : 2;
  return amount.toFixed(decimals).replace('-', '−');
}

/** A share may be a difference of two, and so below zero. */
export function figureText(figure: number, kind: Column['kind']): string {
  if (kind !== 'share') return amountText(figure);
  return figure < 0 ? `−${percent(-figure)}` : percent(figure);
}

export function rangeText({ low, high }: Estimate, kind: Column['kind'] = 'share'): string {
  return `${figureText(low, kind)} to ${figureText(high, kind)}`;
}

/** "about 6 games in 10". Near either end, tenths would round to none or all. */
export function oddsText(share: number): string {
  if (share === 0) return 'none of the games';
  if (share === 1) return 'every game';
  if (share < 0.075) return `about 1 game in ${grouped(Math.round(1 / share))}`;
  if (share > 0.925) return `all but about 1 game in ${grouped(Math.round(1 / (1 - share)))}`;
  return `about ${gamesText(Math.round(share * 10))} in 10`;
}

/** How often a thing happens, given its times a game. */
export function frequencyText(times: number): string {
  if (times === 0) return 'never';
  if (times < 0.5) return `once in ${gamesText(Math.round(1 / times))}`;
  return `${times.toFixed(1)} times a game`;
}
