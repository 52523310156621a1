import type { Scorer } from '../../balance/balancing';
import { Counter, mapValues, type Reading } from '../../balance/counters';
import type { GameEvent } from '../../core/game';
import { type Card, has } from '../content/cards';
import type { Cause, EventOf, LabyrinthEvent } from '../events';
import { SQUARES } from '../rooms/plan';
import { FOOTINGS } from '../rooms/terrain';
import type { State } from '../state';
import { readTokenId, seatNamed, type Table } from '../table';
import { usedIn } from './uses';
import { Whereabouts } from './whereabouts';

export const SOURCES = ['escape', 'treasure', 'grail', 'kill', 'suicide', 'pentacle'] as const;
export type Source = (typeof SOURCES)[number];
export const CAUSES = ['combat', 'fire', 'carrier', 'referee', ...Object.keys(FOOTINGS)] as Cause[];
export const HEATS = ['walked', 'fought', 'died'] as const;
export type Heat = (typeof HEATS)[number];

/** Every counter, by what its slots stand for. A heat has one for the board's cells, and one for the rooms' own squares. */
const SLOTS = {
  fielded: 'card',
  /** Tokens that left the labyrinth, on foot or carried, and that died or were destroyed. */
  escaped: 'card',
  lost: 'card',
  /** Tokens that were ever picked up, and ever used. */
  taken: 'card',
  used: 'card',
  uses: 'card',
  kills: 'card',
  earned: 'card',

  seatPoints: 'seat',
  seatEscapes: 'seat',
  seatKills: 'seat',
  seatLosses: 'seat',

  points: 'source',
  deaths: 'cause',
  opened: 'place',

  dealt: 'room',
  revealed: 'room',
  turned: 'room',
  entered: 'room',
  roomFights: 'room',
  roomDeaths: 'room',

  walkedCells: 'cell',
  foughtCells: 'cell',
  diedCells: 'cell',
  walkedSquares: 'square',
  foughtSquares: 'square',
  diedSquares: 'square',
} as const;

export type Readings = Record<keyof typeof SLOTS, Reading>;

export const squareSlot = (room: number, square: number): number => room * SQUARES.length + square;

/** What is remembered during one game. */
interface Memory {
  game: Whereabouts;
  /** Who answers for a death: whoever is acting, or led the side that has just won a fight. */
  culprit?: string;
  /** What the last character to escape carried. */
  load: Card[];
  taken: Set<string>;
  used: Set<string>;
}

export class LabyrinthScorer implements Scorer<State> {
  readonly counters: Record<keyof typeof SLOTS, Counter>;

  constructor(private readonly table: Table) {
    const { cards, seats, rooms, board } = table;
    const sizes = {
      card: cards.length,
      seat: seats.length,
      source: SOURCES.length,
      cause: CAUSES.length,
      place: board.places.length,
      room: rooms.length,
      cell: board.names.length,
      square: rooms.length * SQUARES.length,
    };
    this.counters = mapValues(SLOTS, (kind) => new Counter(sizes[kind]));
  }

  score(events: readonly GameEvent[], end: State): void {
    const { counters, table } = this;
    const game = new Whereabouts(table);
    const memory: Memory = { game, load: [], taken: new Set(), used: new Set() };
    for (const event of events as LabyrinthEvent[]) {
      for (const token of usedIn(event, game)) {
        counters.uses.add(game.cardOf(token).index);
        memory.used.add(token);
      }
      game.follow(event);
      this.count(event, memory);
    }
    for (const fate of ['taken', 'used'] as const)
      for (const token of memory[fate]) counters[fate].add(game.cardOf(token).index);
    for (const { card } of end.tokens) counters.fielded.add(card);
    for (const { index, pair } of table.rooms)
      if (end.pairs.includes(pair) || table.fixedRooms.includes(index)) counters.dealt.add(index);
    for (const { seat } of end.pentacles) this.award(seat, 'pentacle', 1);
  }

  private count(event: LabyrinthEvent, memory: Memory): void {
    const { counters } = this;
    const { game } = memory;
    switch (event.type) {
      case 'deed':
        return void (memory.culprit = event.token);
      case 'turn-ended':
        return void (memory.culprit = undefined);
      case 'fought':
        return void (memory.culprit = event.winner ? event[event.winner].fighters[0].token : undefined);
      case 'revealed':
        counters.opened.add(event.place - 1);
        return counters.revealed.add(game.roomIn(event.place - 1)!.index);
      case 'rotated':
        return counters.turned.add(game.roomIn(event.place - 1)!.index);
      case 'moved':
        return this.countMove(event, game);
      case 'took':
        return void memory.taken.add(event.item);
      case 'combat':
        return this.heat('fought', game.cellOf(event.defender), game, counters.roomFights);
      case 'died':
        return this.countDeath(event, memory);
      case 'destroyed':
        return counters.lost.add(game.cardOf(event.token).index);
      case 'escaped':
        memory.load = event.load.map((token) => game.cardOf(token));
        for (const { index } of [game.cardOf(event.token), ...memory.load]) counters.escaped.add(index);
        return this.addToOwner(counters.seatEscapes, event.token);
      case 'scored':
        return this.countPoints(event, memory);
    }
  }

  private countMove({ token, from, to }: EventOf<'moved'>, game: Whereabouts): void {
    if (game.cardOf(token).kind !== 'character') return;
    const [left, reached] = [from, to].map((name) => game.spotAt(game.cellNamed(name))?.room);
    this.heat('walked', game.cellNamed(to), game, left === reached ? undefined : this.counters.entered);
  }

  private countDeath({ token, at, cause }: EventOf<'died'>, { game, culprit }: Memory): void {
    const { counters } = this;
    counters.lost.add(game.cardOf(token).index);
    counters.deaths.add(CAUSES.indexOf(cause));
    this.addToOwner(counters.seatLosses, token);
    this.heat('died', game.cellNamed(at), game, counters.roomDeaths);
    if (!culprit || this.ownerOf(culprit) === this.ownerOf(token)) return;
    counters.kills.add(game.cardOf(culprit).index);
    this.addToOwner(counters.seatKills, culprit);
  }

  private countPoints(
    { seat: id, points, reason, token }: EventOf<'scored'>,
    { game, culprit, load }: Memory,
  ): void {
    const seat = seatNamed(this.table, id);
    const earner = reason === 'kill' || reason === 'suicide' ? culprit : token;
    if (earner && this.ownerOf(earner) === seat) this.counters.earned.add(game.cardOf(earner).index, points);
    if (reason !== 'escape') return this.award(seat, reason, points);
    const traits = load.flatMap((card) => (card.kind === 'object' ? card.traits : []));
    if (has(traits, 'grail')) return this.award(seat, 'grail', points);
    const treasure = traits.reduce((sum, trait) => sum + (trait.type === 'treasure' ? trait.amount : 0), 0);
    this.award(seat, 'treasure', Math.min(points, treasure));
    this.award(seat, 'escape', Math.max(0, points - treasure));
  }

  private award(seat: number, source: Source, points: number): void {
    this.counters.points.add(SOURCES.indexOf(source), points);
    this.counters.seatPoints.add(seat, points);
  }

  /** `ofRoom` counts it for the whole room too. */
  private heat(heat: Heat, cell: number | undefined, game: Whereabouts, ofRoom?: Counter): void {
    if (cell === undefined) return;
    this.counters[`${heat}Cells`].add(cell);
    const spot = game.spotAt(cell);
    if (!spot) return;
    this.counters[`${heat}Squares`].add(squareSlot(spot.room.index, spot.square));
    ofRoom?.add(spot.room.index);
  }

  /** NOBODY for a neutral token. */
  private ownerOf(token: string): number {
    return seatNamed(this.table, readTokenId(this.table, token).seat?.id ?? null);
  }

  private addToOwner(counter: Counter, token: string): void {
    const owner = this.ownerOf(token);
    if (owner >= 0) counter.add(owner);
  }
}
