import { createContext } from 'svelte';
import { count } from '../../../engine/core/words';
import { keyOf, type Offer } from '../table/offers';

/** What the table asks of a person. The parts that show it keep it up to date, for the herald to say. */
export class Asking {
  prompt = $state('');
  /** The words of a card that lies over the board, which the log only names. */
  card = $state('');
  /** Null while a page of story covers the table. */
  offers: readonly Offer[] | null = $state.raw(null);
  /** Something waits to be read, though the game counts as running. */
  isWaiting = $state(false);
}

export const [useAsking, provideAsking] = createContext<Asking>();

/** The choices that can be taken, each with its key. More than `most` are only counted. */
export function choicesText(offers: readonly Offer[], most = Infinity): string {
  const open = offers.filter(({ refusal }) => !refusal);
  if (open.length > most) return `${count(open.length, 'choice')}: Q lists them.`;
  const lines = open.map((offer) => {
    const key = keyOf(offers, offer)?.replace(/^Arrow(.+)/, '$1 arrow');
    const words = [offer.label, offer.cost, offer.detail].filter(Boolean).join(', ').replace(/\.$/, '');
    return key ? `${key}: ${words}.` : `${words}.`;
  });
  return [...new Set(lines)].join(' ');
}
