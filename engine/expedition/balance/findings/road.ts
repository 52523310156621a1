// Findings on the map, and on the time that it takes to cross it.
import { shareOf } from '../../../balance/intervals';
import type { Finding } from '../../../balance/report';
import { shareText } from '../../../balance/wording';
import { count } from '../../../core/words';
import { RULE_DEFAULTS } from '../../../generated/expedition';
import { PLAIN } from '../../map/board';
import { type Evidence, totalOver } from '../figures';
import { cellLink, ruleLink } from '../links';
import { ENOUGH_CASES, seldom } from '../../../balance/worst';

/** Shares of games. A limit that the author has shortened is meant to bite, and the usual one is not. */
const TIMEOUTS = { stalling: 0.03, pressing: 0.1, ruling: 0.5 };
/** A tile is a trap with this share of all falls, if that is also many times its share of the steps. */
const TRAP = { falls: 0.2, overSteps: 3 };
/** A part of the map is worth a word if it has this share of the tiles, and this many. */
const EMPTY = { share: 0.15, tiles: 8 };

export function clock({ table, summary }: Evidence): Finding[] {
  const { value, low } = summary.outcomeShares.timeout;
  const { roundLimit } = table.rules;
  const link = ruleLink(table, 'roundLimit');
  if (roundLimit >= RULE_DEFAULTS.roundLimit) {
    const text = `Play drags on to round ${roundLimit} without an end in ${shareText(value)}. Watch a long game, to see what holds the party up.`;
    return low > TIMEOUTS.stalling ? [{ code: 'stalling', tone: 'warning', text, link }] : [];
  }
  if (low < TIMEOUTS.pressing) return [];
  const text = `Time runs out in ${shareText(value)}, after ${count(roundLimit, 'round')}. If the race is not the point, raise the limit.`;
  return [{ code: 'out-of-time', tone: low > TIMEOUTS.ruling ? 'warning' : 'note', text, link }];
}

export function deathTrap({ table, counts: { fell, walked } }: Evidence): Finding[] {
  const { tiles, names } = table.board;
  const [falls, steps] = [fell, walked].map((reading) => totalOver(tiles, (tile) => reading.total(tile)));
  const worst = tiles.reduce((a, b) => (fell.total(b) > fell.total(a) ? b : a));
  const share = shareOf(fell.total(worst), falls);
  if (
    falls < ENOUGH_CASES ||
    share.low < Math.max(TRAP.falls, (TRAP.overSteps * walked.total(worst)) / steps)
  )
    return [];
  const text = `One tile, ${names[worst]}, sees ${shareText(share.value, 'fall')}. A way round it would give players a choice.`;
  return [{ code: 'death-trap', tone: 'note', text, link: cellLink(table, names[worst]) }];
}

/** The largest group of joined tiles, of those given. */
function largestPatch(tiles: readonly number[], neighbours: readonly (readonly number[])[]): number[] {
  const left = new Set(tiles);
  let largest: number[] = [];
  for (const first of left) {
    const patch = [first];
    left.delete(first);
    for (const tile of patch) patch.push(...neighbours[tile].filter((next) => left.delete(next)));
    if (patch.length > largest.length) largest = patch;
  }
  return largest;
}

export function emptyQuarter({ table, counts, summary }: Evidence): Finding[] {
  const { tiles, names, symbols, neighbours } = table.board;
  // A party that seldom gets through leaves the far end empty for another reason.
  if (summary.outcomeShares.victory.value + summary.outcomeShares.partial.value < 0.5) return [];
  const cold = tiles.filter(
    (tile) => symbols[tile] === PLAIN && seldom(counts.walked.games(tile), summary.games),
  );
  const patch = largestPatch(cold, neighbours);
  if (patch.length < Math.max(EMPTY.tiles, EMPTY.share * tiles.length)) return [];
  const middle = names[patch[patch.length >> 1]];
  const text = `Champions hardly ever set foot on ${patch.length} of the ${tiles.length} tiles, around ${middle}. A settlement or a short cut would draw them there.`;
  return [{ code: 'empty-quarter', tone: 'note', text, link: cellLink(table, middle) }];
}
