import type { DeckMakeUp } from '../../generated/expedition';

const heldIn = (deck: DeckMakeUp): [string, number][] =>
  Object.entries(deck).filter(([, count]) => count !== 0);

export const countIn = (deck: DeckMakeUp, card: string): number =>
  Object.hasOwn(deck, card) ? deck[card] : 0;

export const sizeOf = (deck: DeckMakeUp): number =>
  heldIn(deck).reduce((sum, [, count]) => sum + Math.max(0, count), 0);

/**
 * What to write when one count changes. A named deck replaces the inherited one whole, so it is the whole deck, or
 * nothing once that equals the inherited one again.
 */
export function withCount(
  own: DeckMakeUp | undefined,
  inherited: DeckMakeUp,
  card: string,
  count: number,
): DeckMakeUp | undefined {
  const held = heldIn({ ...(own ?? inherited), [card]: count });
  const isInherited =
    held.length === heldIn(inherited).length && held.every(([id, each]) => countIn(inherited, id) === each);
  return isInherited ? undefined : Object.fromEntries(held);
}
