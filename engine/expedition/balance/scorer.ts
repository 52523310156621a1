// Reads each game's events into counters. This runs for every event, so names are turned into slots by maps made once.
import type { Scorer } from '../../balance/balancing';
import { Counter, type Reading } from '../../balance/counters';
import { DECK_IDS, type DeckId } from '../content/decks';
import type { EventOf, ExpeditionEvent } from '../events';
import type { ExpeditionGame } from '../game';
import { OUT, SAFE, type State } from '../state';
import { deathSlot, type Listed, type Roster, rosterOf } from './roster';

const SLOTS = {
  units: ['safe', 'out', 'onRoad', 'gold', 'experience', 'blows', 'appeared', 'damage', 'kills', 'defeated'],
  powers: ['offered', 'bought', 'owned', 'used'],
  cards: ['seen', 'tested', 'passed'],
  cells: ['walked', 'struck', 'fell'],
  deaths: ['deaths'],
} as const;

type CounterName = (typeof SLOTS)[keyof typeof SLOTS][number];
export type Readings = Readonly<Record<CounterName, Reading>>;

function countersFor(sizes: Record<keyof typeof SLOTS, number>): Record<CounterName, Counter> {
  const kinds = Object.keys(SLOTS) as (keyof typeof SLOTS)[];
  const counters = kinds.flatMap((kind) => SLOTS[kind].map((name) => [name, new Counter(sizes[kind])]));
  return Object.fromEntries(counters);
}

type Slots = ReadonlyMap<string, number>;

const slotsBy = <Thing extends Listed>(things: Thing[], key: (thing: Thing) => string): Slots =>
  new Map(things.map((thing) => [key(thing), thing.slot]));

export class ExpeditionScorer implements Scorer<State> {
  readonly counters: Record<CounterName, Counter>;
  private readonly roster: Roster;
  private readonly partySize: number;
  private readonly units: Slots;
  /** By unit. */
  private readonly powers: Slots[];
  private readonly cards: ReadonlyMap<DeckId, Slots>;
  private readonly challenges: Slots;
  private readonly cardCauses: Slots;
  private readonly cells: Slots;
  /** By champion, as the events go by: its cell if it is on the map, and the cause of its last wound. */
  private readonly places: (number | undefined)[];
  private readonly wounds: number[];
  /** A blow shows as a wound, as a retreat or as both, and counts once. */
  private isBlowCounted = false;
  /** The enemy that last used each power, by its name. A test that it sets wounds in that name alone. */
  private readonly wielders = new Map<string, number>();

  constructor(private readonly game: ExpeditionGame) {
    const { names, tiles } = game.table.board;
    const { units, champions, enemies, powers, cards, causes } = (this.roster = rosterOf(game.table));
    const cardSlots = (listed: typeof cards): Slots => slotsBy(listed, ({ card }) => card.id);
    this.partySize = champions.length;
    this.units = slotsBy(units, ({ id }) => id);
    this.powers = units.map((unit) =>
      slotsBy(
        powers.filter(({ owner }) => owner === unit),
        ({ power }) => power.id,
      ),
    );
    this.cards = new Map(DECK_IDS.map((id) => [id, cardSlots(cards.filter(({ deck }) => deck === id))]));
    this.challenges = cardSlots(cards.filter(({ card }) => card.challenge));
    this.cardCauses = slotsBy(causes.slice(enemies.length, -1), ({ name }) => name);
    this.cells = new Map(tiles.map((tile) => [names[tile], tile]));
    this.places = champions.map(() => undefined);
    this.wounds = champions.map(() => causes.length - 1);
    this.counters = countersFor({
      units: units.length,
      powers: powers.length,
      cards: cards.length,
      cells: names.length,
      deaths: champions.length * causes.length,
    });
  }

  watch(state: State): void {
    const frame = state.stack[state.stack.length - 1];
    if (frame.kind !== 'learn' && frame.kind !== 'shop') return;
    for (const option of this.game.options(state)) {
      if (option.type === 'learn') this.counters.offered.add(this.powerSlot(option.unit, option.power));
      else if (option.type === 'buy' && frame.kind === 'shop')
        this.counters.offered.add(this.powerSlot(frame.unit, option.power));
    }
  }

  score(events: readonly ExpeditionEvent[], end: State): void {
    const { safe, out, onRoad, owned } = this.counters;
    this.places.fill(undefined);
    this.wielders.clear();
    for (const event of events) this.read(event);
    for (const { card, at, powers } of end.champions) {
      (at === SAFE ? safe : at === OUT ? out : onRoad).add(card);
      const printed = this.game.table.cards[card].powers;
      for (const index of powers) owned.add(this.powers[card].get(printed[index].id)!);
    }
  }

  private read(event: ExpeditionEvent): void {
    const { counters } = this;
    switch (event.type) {
      case 'attack':
        this.isBlowCounted = false;
        return;
      case 'moved':
        return this.moved(event);
      case 'change':
        return this.changed(event);
      case 'defeated':
        return this.fallen(event);
      case 'spawn':
        return this.spawned(this.unitSlot(event.unit));
      case 'draw':
        return counters.seen.add(this.cards.get(event.deck)!.get(event.card)!);
      case 'test-result':
        return this.tested(event);
      case 'acquire':
        return counters.bought.add(this.powerSlot(event.unit, event.power));
      case 'used':
        return this.used(this.powerSlot(event.unit, event.power));
    }
  }

  private used(slot: number): void {
    const { name, owner } = this.roster.powers[slot];
    // What is used up is gone by the end, but was owned.
    this.counters.owned.add(slot);
    this.counters.used.add(slot);
    if (owner.slot >= this.partySize) this.wielders.set(name, owner.slot);
    else this.wielders.delete(name);
  }

  private moved({ unit, route, by }: EventOf<'moved'>): void {
    const slot = this.unitSlot(unit);
    if (slot >= this.partySize) return;
    if (by === 'retreat' && !this.isBlowCounted) this.struck(slot);
    for (const name of route) {
      const cell = (this.places[slot] = this.cells.get(name));
      if (cell !== undefined) this.counters.walked.add(cell);
    }
  }

  private changed({ unit, resource, amount, cause, by }: EventOf<'change'>): void {
    const { counters, partySize } = this;
    const slot = this.unitSlot(unit);
    if (slot >= partySize || resource === 'energy') return;
    if (resource !== 'health') return counters[resource].add(slot, Math.max(0, amount));
    if (amount > 0) return;

    const striker = by === null ? slot : this.unitSlot(by);
    const dealer = striker < partySize ? (this.wielders.get(cause) ?? striker) : striker;
    if (dealer < partySize) {
      this.wounds[slot] = this.cardCauses.get(cause) ?? this.roster.causes.length - 1;
      return;
    }
    this.wounds[slot] = dealer - partySize;
    counters.damage.add(dealer, -amount);
    this.struck(slot);
  }

  private struck(slot: number): void {
    this.isBlowCounted = true;
    this.counters.blows.add(slot);
    const cell = this.places[slot];
    if (cell !== undefined) this.counters.struck.add(cell);
  }

  private fallen({ unit, at }: EventOf<'defeated'>): void {
    const { counters, roster, partySize } = this;
    const slot = this.unitSlot(unit);
    if (slot >= partySize) return counters.defeated.add(slot);
    const cause = this.wounds[slot];
    counters.deaths.add(deathSlot(roster, slot, cause));
    if (cause < roster.enemies.length) counters.kills.add(partySize + cause);
    const cell = this.cells.get(at);
    if (cell !== undefined) counters.fell.add(cell);
  }

  private spawned(slot: number): void {
    this.counters.appeared.add(slot);
    for (const talent of this.powers[slot].values()) this.counters.owned.add(talent);
  }

  private tested({ kind, subject, passed }: EventOf<'test-result'>): void {
    // A further test that a card or a power asks for is named by that, and is no challenge card's own.
    const slot = kind === 'challenge' ? this.challenges.get(subject) : undefined;
    if (slot === undefined) return;
    this.counters.tested.add(slot);
    if (passed) this.counters.passed.add(slot);
  }

  /** Minions are numbered, and share the last card. */
  private unitSlot(id: string): number {
    return this.units.get(id) ?? this.roster.units.length - 1;
  }

  private powerSlot(unit: string, power: string): number {
    return this.powers[this.unitSlot(unit)].get(power)!;
  }
}
