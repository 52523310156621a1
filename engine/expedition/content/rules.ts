import { type DeckMakeUp, type Reward, RULE_DEFAULTS, type Rules } from '../../generated/expedition';

export type DeckName = keyof typeof RULE_DEFAULTS.decks;

type Complete<Part> = Required<NonNullable<Part>>;

/** Every rule with its value. `lossLimit` depends on the party, so the table settles that. */
export interface SettledRules extends Complete<Omit<Rules, 'decks' | 'supply' | 'minion' | 'lossLimit'>> {
  decks: Record<DeckName, DeckMakeUp>;
  supply: Complete<Rules['supply']>;
  minion: Complete<Rules['minion']> & { reward: Complete<Reward> };
  lossLimit?: number;
}

/** Lays each layer over the defaults and the layers before it. */
export function settleRules(...layers: (Rules | undefined)[]): SettledRules {
  return layers.reduce<SettledRules>(
    (rules, layer) => ({
      ...rules,
      ...layer,
      decks: { ...rules.decks, ...layer?.decks },
      supply: { ...rules.supply, ...layer?.supply },
      minion: {
        ...rules.minion,
        ...layer?.minion,
        reward: { ...rules.minion.reward, ...layer?.minion?.reward },
      },
    }),
    RULE_DEFAULTS,
  );
}
