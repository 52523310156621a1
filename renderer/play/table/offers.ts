/** One thing that a person can do now. */
export interface Offer {
  label: string;
  /** What it takes, shown beside the label. */
  cost?: string;
  /** A few words under the label, such as the odds. */
  detail?: string;
  /** The whole story, shown on pointing at it. */
  explanation?: string;
  emblem?: string;
  /** Drawn as a medallion of this colour. */
  colour?: string;
  die?: number;
  sides?: 6 | 10;
  /** Its key is the value of its die. */
  byValue?: boolean;
  /** A key of its own, in place of a number or Enter. */
  key?: string;
  /** The one that Enter and Space take. */
  primary?: boolean;
  /** The hint advises it. */
  advised?: boolean;
  /** Why it cannot be taken now. It keeps its place and its key, and `take` says why. */
  refusal?: string;
  take(): void;
  /** Hears when the pointer or the focus comes to it and leaves. */
  point?(on: boolean): void;
}

const FACES = 6;
const LAST_KEY = 9;

/** Offers are numbered in order. Where dice answer to their values, the numbers go on from 7. */
export function keyOf(offers: readonly Offer[], offer: Offer): string | undefined {
  if (offer.key) return offer.key;
  if (offer.primary) return 'Enter';
  if (offer.byValue) return String(offer.die);
  const first = offers.some(({ byValue }) => byValue) ? FACES + 1 : 1;
  const number =
    first + offers.filter(({ primary, byValue, key }) => !primary && !byValue && !key).indexOf(offer);
  return number <= LAST_KEY ? String(number) : undefined;
}

export function offerForKey(offers: readonly Offer[], key: string): Offer | undefined {
  const wanted = (key === ' ' ? 'Enter' : key).toLowerCase();
  return offers.find((offer) => keyOf(offers, offer)?.toLowerCase() === wanted);
}
