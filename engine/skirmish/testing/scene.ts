// A game under test. All that goes in and comes out is in words, with squares as `x,y`.
import { readAction } from '../../core/game';
import { cellNamed, columnOf, rowOf } from '../../core/grid';
import type { EventOf, SkirmishEvent } from '../events';
import type { SkirmishGame } from '../game';
import type { Terrain } from '../map/terrain';
import { groundOf, topFrame } from '../rules/play';
import type { State } from '../state';
import type { Table } from '../table';
import type { PieceView, View } from '../view';
import { cellWritten } from './staged-table';

export class Scene {
  readonly events: SkirmishEvent[] = [];
  readonly state: State;

  constructor(
    readonly game: SkirmishGame,
    state?: State,
  ) {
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

  /** Turns each `x,y` into the name of its cell. */
  named(text: string): string {
    return text.replace(/\d+,\d+/g, (square) => this.table.board.names[this.cell(square)]);
  }

  /** The reverse of `named`. */
  located(text: string): string {
    const { grid } = this.table.board;
    return text.replace(/\b[a-z]{1,2}\d+\b/g, (name) => {
      const cell = cellNamed(grid, name);
      return `${columnOf(grid, cell)},${rowOf(grid, cell)}`;
    });
  }

  checked(): this {
    const faults = this.game.faults(this.state);
    if (faults.length > 0) throw new Error(`The position is impossible: ${this.located(faults.join(' '))}`);
    return this;
  }

  /**
   * Plays written actions, with semicolons between them. Bare numbers are dice: `attack blade; target blue:orc; 7 4`.
   * Throws if one is not offered, or leaves a fault.
   */
  play(actions: string): this {
    const each = actions.split(';').flatMap((part) =>
      /^[\d ]+$/.test(part)
        ? part
            .trim()
            .split(' ')
            .map((die) => `die ${die}`)
        : part,
    );
    for (const written of each) {
      const action = readAction(this.game, this.state, this.named(written));
      if (!action) throw new Error(`“${written.trim()}” is not among: ${this.options.join('; ')}`);
      this.game.apply(this.state, action, this.events);
      this.checked();
    }
    return this;
  }

  /** Whether all of some actions are offered in their turn. Nothing is changed. */
  allows(actions: string): boolean {
    try {
      this.fork().play(actions);
      return true;
    } catch (thrown) {
      if (String(thrown).includes('is not among')) return false;
      throw thrown;
    }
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

  /** Throws if the referee refuses. */
  referee(change: string): this {
    const refusal = this.game.referee(this.state, this.named(change), this.events);
    if (refusal !== null) throw new Error(this.located(refusal));
    return this.checked();
  }

  /** A copy to try something on, with no events yet. */
  fork(): Scene {
    return new Scene(this.game, this.game.clone(this.state));
  }

  get actor(): string | null {
    return this.game.actor(this.state);
  }

  get options(): string[] {
    return this.game.options(this.state).map((option) => this.located(this.game.write(option)));
  }

  /** The pieces and squares that an action could be aimed at. Empty if it is not offered. */
  aims(action: string): string[] {
    if (!this.options.includes(action)) return [];
    return this.fork()
      .play(action)
      .options.map((option) => option.replace(/^(at|to|target) /, ''));
  }

  /** What an onlooker sees. */
  get view(): View {
    return this.game.view(this.state, null);
  }

  /** With its square as `x,y`, and its counters among its other fields. */
  piece(id: string): PieceView & PieceView['counters'] {
    const piece = this.view.pieces[this.indexOf(id)];
    return { ...piece, ...piece.counters, at: piece.at && this.located(piece.at) };
  }

  terrain(square: string): Terrain {
    return groundOf(this).terrain[this.cell(square)];
  }

  all<Type extends SkirmishEvent['type']>(type: Type): EventOf<Type>[] {
    return this.events.filter((event): event is EventOf<Type> => event.type === type);
  }

  last<Type extends SkirmishEvent['type']>(type: Type): EventOf<Type> {
    const event = this.all(type).at(-1);
    if (!event) throw new Error(`There has been no “${type}”.`);
    return event;
  }

  get log(): string[] {
    return this.events.flatMap((event) => this.game.describe(event) ?? []).map((line) => this.located(line));
  }
}
