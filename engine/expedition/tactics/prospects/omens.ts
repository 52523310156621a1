// Counting the cards: which opponents are likely to appear within some draws.
import { sum } from '../../../core/numbers';
import type { Effect } from '../../../generated/expedition';
import type { Card, DeckId } from '../../content/decks';
import { flattened } from '../../powers/effects';
import type { State } from '../../state';
import type { Table } from '../../table';

/** About how often a champion fails a challenge. */
const FAILING = 0.25;

/** How much of something the cards of one deck bring. */
class Yield {
  private readonly ofCards: readonly number[];
  /** Of a card from the whole deck. */
  readonly usual: number;

  constructor(
    table: Table,
    private readonly deck: DeckId,
    yieldOf: (card: Card) => number,
  ) {
    const { cards, counts } = table.decks[deck];
    this.ofCards = cards.map(yieldOf);
    this.usual = sum(counts.map((count, index) => count * this.ofCards[index])) / Math.max(1, sum(counts));
  }

  /** The cards that are left come first, and then a shuffled deck. */
  within({ decks }: State, draws: number): number {
    const left = decks[this.deck];
    let [cards, amount] = [0, 0];
    for (let index = 0; index < left.length; index++) {
      cards += left[index];
      amount += left[index] * this.ofCards[index];
    }
    return draws < cards ? (amount * draws) / cards : amount + (draws - cards) * this.usual;
  }
}

type Measure = (effect: Effect) => number;

const spawnsOf: Measure = ({ type }) => Number(type === 'spawn');
const woundsOf: Measure = (effect) => (effect.type === 'health' ? Math.max(0, -effect.amount) : 0);

/** What exploring brings, through the tile deck and the event decks behind it. */
class Exploring {
  private readonly regions: readonly { tiles: Yield; events: Yield }[];

  constructor(table: Table, measure: Measure) {
    const amountIn = (effects: readonly Effect[] = []): number => sum(flattened(effects).map(measure));
    const onCard = ({ effects, challenge }: Card): number =>
      challenge
        ? FAILING * amountIn(challenge.failure.effects) + (1 - FAILING) * amountIn(challenge.success.effects)
        : amountIn(effects);
    this.regions = (['wilderness', 'dungeon'] as const).map((region) => {
      const challenges = new Yield(table, `${region}-challenge`, onCard).usual;
      return {
        tiles: new Yield(table, 'tile', ({ id }) => Number(id === region)),
        events: new Yield(table, region, (card) => (card.id === 'challenge' ? challenges : onCard(card))),
      };
    });
  }

  within(state: State, tiles: number): number {
    let amount = 0;
    for (const region of this.regions)
      amount += region.events.within(state, region.tiles.within(state, tiles));
    return amount;
  }
}

export class Omens {
  readonly spawns: Exploring;
  readonly wounds: Exploring;
  /** By card: the spawn cards of its tier. */
  private readonly callings: readonly Yield[];

  constructor(private readonly table: Table) {
    this.spawns = new Exploring(table, spawnsOf);
    this.wounds = new Exploring(table, woundsOf);
    this.callings = table.cards.map(({ kind }) => new Yield(table, 'spawn', ({ id }) => Number(id === kind)));
  }

  /** The chance that an opponent who is not on the map appears within some spawn cards. */
  chanceOf(state: State, card: number, spawns: number): number {
    const { cards } = this.table;
    // Those of its tier who are listed before it, and are not abroad, take the first of them.
    let callings = this.callings[card].within(state, spawns);
    for (let other = card - 1; cards[other].kind === cards[card].kind; other--)
      if (!state.enemies.some((enemy) => enemy.card === other)) callings--;
    return Math.max(0, Math.min(1, callings));
  }
}
