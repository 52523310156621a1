// What a player works out about a table once, before the first roll.
import type { TokenKind } from '../../generated/expedition';
import type { Card, DeckId } from '../content/decks';
import { type DistanceField, fieldsOn, measure, UNREACHABLE } from '../map/distances';
import { OUTPOST, type State, type Token } from '../state';
import type { Table } from '../table';
import { FARTHEST_REACH } from './chances';
import { effectsWorth, powerWorth, RESOURCE_WORTH } from './worth';

/** What is left to go from each place, in tiles. The outpost comes first, so read it with `roadFrom`. */
export type Road = Float64Array;

/** Never null, since text is compared fastest with nothing but text. */
export type TokenMark = TokenKind | 'none';

export const roadFrom = (road: Road, at: number): number => road[at - OUTPOST];

/** Each blow that a champion can still take makes its fall this much less likely. */
const FRAILTY = 0.4;
const USUAL_HEALTHS = 32;
/** What it costs to land on the target with an exact die. */
const EXACT_LANDING = 5;
/** A jump needs the right die on the right tile, so a long walk is better than counting on one. */
const WAITING_TO_JUMP = 30;
const WINGED_JUMP = 6;
/** So near the target, it is the exact die that is missing and not the distance. */
const LAST_STRETCH = 3;

function roadOn({ board }: Table, jump: number): Road {
  const distances = measure(board, board.targets, { jump });
  const farthest = distances.reduce((most, each) => (each < UNREACHABLE && each > most ? each : most), 0);
  const left = (distance: number): number =>
    distance === 0 ? 0 : Math.max(LAST_STRETCH, Math.min(distance, 2 * farthest)) + EXACT_LANDING;
  const fromOutpost = Math.min(...board.entries.map((entry) => distances[entry])) + 1;
  return Float64Array.from([fromOutpost, ...distances], left);
}

/** What drawing from a deck brings on average. Built-in cards lead to other decks, though not for ever. */
function drawWorth(table: Table, deck: DeckId, spends: boolean): number {
  const cardWorth = ({ id, effects, challenge }: Card): number => {
    if (effects) return effectsWorth(effects, spends);
    if (challenge)
      return effectsWorth([...challenge.success.effects, ...challenge.failure.effects], spends) / 2;
    if (id === 'wilderness' || id === 'dungeon') return drawWorth(table, id, spends);
    if (id === 'challenge')
      return drawWorth(table, deck === 'dungeon' ? 'dungeon-challenge' : 'wilderness-challenge', spends);
    return id === 'settlement' || id === 'portal' ? RESOURCE_WORTH.energy : 0;
  };
  const { cards, counts } = table.decks[deck];
  const total = counts.reduce((sum, count) => sum + count, 0);
  return cards.reduce((sum, card, index) => sum + (cardWorth(card) * counts[index]) / total, 0);
}

export class Lore {
  readonly onFoot: Road;
  /** For a champion who jumps with any die. */
  readonly winged: Road;
  /** The distances from an enemy, as far as it can threaten. */
  readonly nearOpponent: (tile: number) => DistanceField;
  readonly nearMinion: (tile: number) => DistanceField;
  /** From the outpost, on foot. */
  readonly wholeRoad: number;
  /** Of an uncharted tile and of a dungeon: first to a champion with nothing to buy, then to one who spends. */
  readonly finds: readonly { tile: number; dungeon: number }[];
  /** By card, then by power. */
  readonly powerWorths: readonly (readonly number[])[];
  /** By health: how likely a champion is to fall, from 1 at none. */
  private readonly frailties: Float64Array;
  private readonly usualBlow: number;

  private tokensMarked: readonly Token[] = [];
  private readonly tokenMarks: TokenMark[];

  /** Scratch space, so that a plan prices each tile once. An entry holds while its stamp is the plan's. */
  readonly memo: { costs: Float64Array; stamps: Float64Array; latest: number };

  constructor(readonly table: Table) {
    const cells = table.board.symbols.length;
    this.onFoot = roadOn(table, WAITING_TO_JUMP);
    this.winged = roadOn(table, WINGED_JUMP);
    this.nearOpponent = fieldsOn(table.board, { reach: FARTHEST_REACH });
    this.nearMinion = fieldsOn(table.board, { asMinion: true, reach: 1 });
    this.wholeRoad = roadFrom(this.onFoot, OUTPOST);
    this.finds = [false, true].map((spends) => ({
      tile: drawWorth(table, 'tile', spends),
      dungeon: drawWorth(table, 'dungeon', spends),
    }));
    this.powerWorths = table.cards.map(({ powers }) => powers.map(powerWorth));
    const blows = table.cards.filter(({ kind }) => kind !== 'champion').map(({ damage }) => damage);
    this.usualBlow = Math.max(1, blows.reduce((sum, damage) => sum + damage) / blows.length);
    this.frailties = Float64Array.from({ length: USUAL_HEALTHS }, (_, health) => this.frailtyAt(health));
    this.tokenMarks = Array.from({ length: cells }, () => 'none');
    this.memo = { costs: new Float64Array(cells + 1), stamps: new Float64Array(cells + 1), latest: 0 };
  }

  frailty(health: number): number {
    return health < USUAL_HEALTHS ? this.frailties[health] : this.frailtyAt(health);
  }

  private frailtyAt(health: number): number {
    return FRAILTY ** (health / this.usualBlow);
  }

  /** The token on each cell. The list is reused, and holds until this is asked of another state. */
  tokensOf({ tokens }: State): readonly TokenMark[] {
    if (tokens !== this.tokensMarked) {
      for (const { at } of this.tokensMarked) this.tokenMarks[at] = 'none';
      for (const { at, kind } of tokens) this.tokenMarks[at] = kind;
      this.tokensMarked = tokens;
    }
    return this.tokenMarks;
  }
}
