// One position as one side judges it. Every worth is that side's: harm to an enemy is a gain.
import type { Ground } from '../map/ground';
import { isStanding } from '../rules/pieces';
import { groundOf, type Play } from '../rules/play';
import type { Piece, State } from '../state';
import type { Table } from '../table';
import type { Lore } from './lore';
import type { Tastes } from './tastes';
import type { Road, Ways } from './ways/ways';
import { type Stake, stakesOf } from './worth/stakes';

export class Outlook implements Play {
  readonly table: Table;
  readonly ground: Ground;
  readonly ways: Ways;
  /** Those on the board. */
  readonly friends: Piece[] = [];
  readonly enemies: Piece[] = [];
  private known: readonly Stake[] | undefined;

  /** Within a move, a further move is not looked into, or there would be no end. */
  constructor(
    readonly lore: Lore,
    readonly state: State,
    readonly side: number,
    readonly isWithinMove = false,
  ) {
    this.table = lore.table;
    this.ground = groundOf(this);
    this.ways = lore.waysOn(this, this.ground);
    for (const piece of state.pieces)
      if (isStanding(piece)) (this.favour(piece.index) > 0 ? this.friends : this.enemies).push(piece);
  }

  get tastes(): Tastes {
    return this.lore.tastes;
  }

  get stakes(): readonly Stake[] {
    return (this.known ??= stakesOf(this));
  }

  /** After this one. */
  get turnsLeft(): number {
    return this.table.lastTurn - this.state.turn;
  }

  /** It keeps these stakes, so that the worths in both compare. */
  supposing(changes: Partial<State>): Outlook {
    const outlook = new Outlook(this.lore, { ...this.state, ...changes }, this.side, this.isWithinMove);
    outlook.known = this.stakes;
    return outlook;
  }

  /** 1 for one of its own, and −1 for an enemy. */
  favour(piece: number): number {
    return this.table.members[piece].side === this.side ? 1 : -1;
  }

  /** Those that have yet to begin. */
  activationsLeft(piece: number): number {
    return this.turnsLeft + Number(this.state.turn > 0 && !this.state.pieces[piece].activated);
  }

  roadToCell(cell: number): Road {
    return this.ways.roadTo(this.lore.goal(cell));
  }

  /** For one character's legs and stride. */
  roadFor(piece: number, goal: readonly number[]): Road {
    const { legs, stride } = this.lore.dossiers[piece];
    return this.ways.roadTo(goal, legs, stride);
  }

  /** The least road between a piece and any of the other side, or Infinity. */
  gapOf(piece: number): number {
    const { at } = this.state.pieces[piece];
    let gap = Infinity;
    for (const other of this.favour(piece) > 0 ? this.enemies : this.friends)
      gap = Math.min(gap, this.roadToCell(other.at)[at] ?? Infinity);
    return gap;
  }
}
