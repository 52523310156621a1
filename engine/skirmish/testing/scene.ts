import { cellNamed, columnOf, rowOf } from '../../core/grid';
import { isAllowed, WrittenScene } from '../../core/testing/scene';
import type { Action } from '../actions';
import type { EventOf, SkirmishEvent } from '../events';
import type { SkirmishGame } from '../game';
import type { Terrain } from '../map/terrain';
import { groundOf, topFrame } from '../rules/play';
import type { State } from '../state';
import type { Table } from '../table';
import type { PieceView, View } from '../view';
import { cellWritten } from './staged-table';

export class Scene extends WrittenScene<State, Action, SkirmishEvent, View> {
  readonly state: State;

  constructor(
    readonly game: SkirmishGame,
    state?: State,
  ) {
    super();
    this.state = state ?? game.start(this.events);
  }

  get table(): Table {
    return this.game.table;
  }

  cell(square: string): number {
    return cellWritten(this.table.board, square);
  }

  indexOf(id: string): number {
    const index = this.table.members.findIndex((member) => member.id === id);
    if (index < 0) throw new Error(`There is no piece “${id}”.`);
    return index;
  }

  named(text: string): string {
    return text.replace(/\d+,\d+/g, (square) => this.table.board.names[this.cell(square)]);
  }

  located(text: string): string {
    const { grid } = this.table.board;
    return text.replace(/\b[a-z]{1,2}\d+\b/g, (name) => {
      const cell = cellNamed(grid, name);
      return `${columnOf(grid, cell)},${rowOf(grid, cell)}`;
    });
  }

  /** Bare numbers are dice: `attack blade; target blue:orc; 7 4`. */
  override play(actions: string): this {
    const asDice = (numbers: string): string[] =>
      numbers
        .trim()
        .split(' ')
        .map((die) => `die ${die}`);
    const each = actions.split(';').flatMap((part) => (/^[\d ]+$/.test(part) ? asDice(part) : part));
    return super.play(each.join(';'));
  }

  /** Whether all of some actions are offered in their turn. Nothing is changed. */
  allows(actions: string): boolean {
    return isAllowed(() => this.fork().play(actions));
  }

  /** A whole move along squares: `move('walk', '1,0 2,0')`. */
  move(action: string, path: string): this {
    this.play([action, ...path.split(' ').map((square) => `to ${square}`)].join(';'));
    return topFrame(this.state)?.kind === 'move' ? this.play('stop') : this;
  }

  /** Ends the activation, by Hold if nothing has been done, and keeps the facing. Its recovery may ask for more. */
  finish(): this {
    if (this.view.decision?.kind === 'act') this.play(this.options.at(-1)!);
    return this.view.decision?.kind === 'facing'
      ? this.play(`face ${this.piece(this.view.active!).facing}`)
      : this;
  }

  /** Has everybody hold, and passes every reaction, until a piece has been picked, or with none to the end. */
  until(id?: string): this {
    while (this.actor !== null && !this.options.includes(`pick ${id}`)) {
      const decision = this.view.decision?.kind;
      if (decision === 'act' || decision === 'facing') this.finish();
      else this.play(decision === 'pick' || decision === 'arrive' ? this.options[0] : 'pass');
    }
    return id ? this.play(`pick ${id}`) : this;
  }

  /** A copy to try something on, with no events yet. */
  fork(): Scene {
    return new Scene(this.game, this.game.clone(this.state));
  }

  /** The pieces and squares that an action could be aimed at. Empty if it is not offered. */
  aims(action: string): string[] {
    if (!this.options.includes(action)) return [];
    return this.fork()
      .play(action)
      .options.map((option) => option.replace(/^(at|to|target) /, ''));
  }

  /** With its square as `x,y`, and its counters among its other fields. */
  piece(id: string): PieceView & PieceView['counters'] {
    const piece = this.view.pieces[this.indexOf(id)];
    return { ...piece, ...piece.counters, at: piece.at && this.located(piece.at) };
  }

  terrain(square: string): Terrain {
    return groundOf(this).terrain[this.cell(square)];
  }

  last<Type extends SkirmishEvent['type']>(type: Type): EventOf<Type> {
    const event = this.all(type).at(-1);
    if (!event) throw new Error(`There has been no “${type}”.`);
    return event;
  }
}
