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

/**
 * A state counts a deck's cards by position, so their order must not be the file's, which a formatter may change.
 * The cards of the usual deck come first, and the others follow by id.
 */
function inPlayingOrder(decks: SettledRules['decks']): SettledRules['decks'] {
  const ordered = (deck: DeckName): DeckMakeUp => {
    const makeUp = decks[deck];
    const usual = Object.keys(RULE_DEFAULTS.decks[deck]).filter((id) => Object.hasOwn(makeUp, id));
    return Object.fromEntries([...usual, ...Object.keys(makeUp).sort()].map((id) => [id, makeUp[id]]));
  };
  return {
    tile: ordered('tile'),
    wilderness: ordered('wilderness'),
    dungeon: ordered('dungeon'),
    spawn: ordered('spawn'),
  };
}

/** Lays each layer over the defaults and the layers before it. */
export function settleRules(...layers: (Rules | undefined)[]): SettledRules {
  return layers.reduce<SettledRules>(
    (rules, layer) => ({
      ...rules,
      ...layer,
      decks: inPlayingOrder({ ...rules.decks, ...layer?.decks }),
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
