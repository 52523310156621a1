// Numbers the cards and rooms of one game: the episode's own, and any that it borrows.
import { refuseAt } from '../../core/problems';
import type { EpisodeLookup } from '../../core/ruleset';
import { resolve } from '../../core/toolkit/references';
import {
  type Item,
  type LabyrinthEpisode,
  type Pair,
  type Room,
  type Twin,
  VOCABULARY,
} from '../../generated/labyrinth';
import { type Plan, readPlan } from '../rooms/plan';
import { type Card, CARD_KINDS, cardFrom, type CardKind, LISTS } from './cards';
import { type Found, type Shelf, SHELF_NOUNS } from './shelves';

export const TWINS: readonly Twin[] = VOCABULARY.Twin;
export const TWIN_FIELDS = { clockwise: 'clockwise', 'counter-clockwise': 'counterClockwise' } as const;

export interface RoomCard {
  /** Twice its pair's index, plus one for the counter-clockwise twin. */
  readonly index: number;
  /** Such as `pair-7-cw` and `pair-7-ccw`. */
  readonly id: string;
  readonly name: string;
  readonly pair: number;
  /** Printed on it. */
  readonly number: number;
  readonly turns: Twin;
  readonly content: Room;
  readonly plan: Plan;
}

export const twinOf = (room: number): number => room ^ 1;
export const roomOf = (pair: number, twin: Twin): number => 2 * pair + TWINS.indexOf(twin);

export function roomsOf(id: string, content: Pair, pair: number): RoomCard[] {
  return TWINS.map((turns) => {
    const room = content[TWIN_FIELDS[turns]];
    return {
      index: roomOf(pair, turns),
      id: `${id}-${turns === 'clockwise' ? 'cw' : 'ccw'}`,
      name: room.name || content.name,
      pair,
      number: content.number,
      turns,
      content: room,
      plan: readPlan(room),
    };
  });
}

/** The references that a card itself makes, each from the card's own episode. */
export function referencesOf({ traits, content }: Card): string[] {
  const summoned = traits.flatMap((trait) => (trait.type === 'summon' ? trait.character : []));
  return [...summoned, (content as Item).onlyFor ?? []].flat();
}

/** Each method gives an index, adds what is new, and throws a ProblemError for what does not exist. */
export class Catalogue {
  readonly cards: Card[] = [];
  readonly pairs: Found<'pairs'>[] = [];

  constructor(
    private readonly home: LabyrinthEpisode,
    private readonly lookUp: EpisodeLookup,
  ) {}

  find<Of extends Shelf>(shelf: Of, reference: string): Found<Of> {
    const found = resolve(this.home, shelf, reference, this.lookUp);
    if (found) return found;
    const message = `There is no ${SHELF_NOUNS[shelf]} “${reference}”.`;
    refuseAt('unknown-reference', '/setup', message);
  }

  pair(reference: string): number {
    const found = this.find('pairs', reference);
    const known = this.pairs.findIndex(({ id }) => id === found.id);
    return known >= 0 ? known : this.pairs.push(found) - 1;
  }

  card(kind: CardKind, reference: string): number {
    const found = this.find(LISTS[kind], reference);
    const known = this.cards.find(({ id }) => id === found.id);
    if (known) return known.index;
    const card = cardFrom({ ...found, kind, index: this.cards.length });
    this.cards.push(card);
    for (const other of referencesOf(card)) this.card('character', seenFromHome(card, other));
    return card.index;
  }

  /** A character, or else an object. */
  token(reference: string): number {
    const kind = CARD_KINDS.find((each) => resolve(this.home, LISTS[each], reference, this.lookUp));
    return this.card(kind ?? 'object', reference);
  }
}

function seenFromHome({ episode }: Card, reference: string): string {
  return reference.includes('/') ? reference : `${episode.id}/${reference}`;
}

/** The card that another refers to, such as whom a scroll summons. */
export function referredTo(cards: readonly Card[], from: Card, reference: string): Card {
  const [episode, id] = seenFromHome(from, reference).split('/');
  return cards.find((card) => card.content.id === id && card.episode.id === episode)!;
}
