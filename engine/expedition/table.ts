import type { Setup } from '../core/ruleset';
import type { ExpeditionEpisode, MapContent } from '../generated/expedition';
import type { Choices } from '../generated/expedition-choices';
import type { Deck, DeckId } from './content/decks';
import type { SettledRules } from './content/rules';
import type { FullScenario } from './content/scenarios';
import { minionNumber, type UnitCard } from './content/unit-cards';
import type { Board } from './map/board';
import type { Distances } from './map/distances';
import type { Step } from './map/routes';

export const MODES = ['solo', 'coop', 'versus'] as const;
export type Mode = (typeof MODES)[number];

/** All that never changes during a game, and so lives outside the state. */
export interface Table {
  readonly setup: Setup;
  readonly choices: Choices;
  readonly mode: Mode;
  readonly episode: ExpeditionEpisode;
  readonly scenario: FullScenario;
  readonly rules: SettledRules;
  readonly lossLimit: number;

  readonly map: MapContent;
  readonly board: Board;
  readonly distances: Distances;
  landings(from: number, die: number): readonly Step[];

  /** The party, then the opponents in the order in which they act, then the minions' card. */
  readonly cards: readonly UnitCard[];
  readonly decks: Readonly<Record<DeckId, Deck>>;
}

/** The card of any unit that is, or ever was, in the game. */
export function cardNamed(table: Table, id: string): UnitCard {
  return table.cards.find((card) => card.id === id) ?? table.cards[table.cards.length - 1];
}

export function unitName(table: Table, id: string): string {
  const { name } = cardNamed(table, id);
  const number = minionNumber(id);
  return number === null ? name : `${name} ${number}`;
}
