import { cellNamed, columnOf, NO_CELL, rowOf } from '../../core/grid';
import { isAllowed, WrittenScene } from '../../core/testing/scene';
import type { Action } from '../actions';
import type { LabyrinthEvent } from '../events';
import type { LabyrinthGame } from '../game';
import { cellOf } from '../rooms/board';
import type { Terrain } from '../rooms/terrain';
import { dungeonOf } from '../rules/dungeon';
import { topFrame } from '../rules/play';
import type { State } from '../state';
import type { Table } from '../table';
import type { TokenView, View } from '../view';

export function cellWritten({ board }: Table, square: string): number {
  const [x, y] = square.split(',').map(Number);
  const cell = cellOf(board, { x, y });
  if (cell === NO_CELL) throw new Error(`There is no square “${square}”.`);
  return cell;
}

/** Squares are in the layout's coordinates. */
export class Scene extends WrittenScene<State, Action, LabyrinthEvent, View> {
  constructor(
    readonly game: LabyrinthGame,
    readonly state: State = game.start(),
  ) {
    super();
  }

  get table(): Table {
    return this.game.table;
  }

  named(text: string): string {
    return text.replace(/-?\d+,-?\d+/g, (square) => this.table.board.names[cellWritten(this.table, square)]);
  }

  located(text: string): string {
    const { grid, origin } = this.table.board;
    return text.replace(/\b[a-z]{1,2}\d+\b/g, (name) => {
      const cell = cellNamed(grid, name);
      return `${columnOf(grid, cell) + origin.x},${rowOf(grid, cell) + origin.y}`;
    });
  }

  /** A whole move along squares, with `+id` to take and `-id` to drop: `move('blue:thief', '1,0 +blue:key 2,0')`. */
  move(token: string, path: string): this {
    const steps = path.split(' ').map((word) => {
      if (!word.includes(':')) return `step ${word}`;
      return `${word.startsWith('+') ? 'take' : 'drop'} ${word.slice(1)}`;
    });
    this.play([`move ${token}`, ...steps].join(';'));
    return topFrame(this.state)?.kind === 'move' ? this.play('stop') : this;
  }

  /** An attack that asks nothing but the two cards, in the order of their picking. */
  fight(attacker: string, defender: string, ...cards: number[]): this {
    return this.play(
      [`attack ${attacker}`, `at ${defender}`, ...cards.map((card) => `card ${card}`)].join(';'),
    );
  }

  /** Ends the turn if it is not over, and has the next seat play its highest card. */
  nextTurn(): this {
    if (this.options.includes('end')) this.play('end');
    return this.play(this.options.at(-1)!);
  }

  /** A copy to try something on, with no events yet. */
  fork(): Scene {
    return new Scene(this.game, this.game.clone(this.state));
  }

  /** Where a deed such as `jump blue:thief` could go, in sorted order. Empty if it is not offered. */
  aims(deed: string): string[] {
    if (!this.options.includes(deed)) return [];
    return this.fork()
      .play(deed)
      .options.map((option) => option.replace(/^at /, ''))
      .sort();
  }

  /** Whether a move along a path, as for `move`, is allowed. */
  canMove(token: string, path: string): boolean {
    return isAllowed(() => this.fork().move(token, path));
  }

  get scores(): number[] {
    return this.view.seats.map(({ score }) => score);
  }

  token(id: string): TokenView {
    const token = this.view.tokens.find((each) => each.id === id);
    if (!token) throw new Error(`There is no token “${id}”.`);
    return token;
  }

  /** As `stage` would put it, without the id: `1,1 wounded +blue:sword`. Or `held`, or its fate. */
  status(id: string): string {
    const { at, wounded, holder, fate } = this.token(id);
    if (fate || holder || !at) return fate ?? (holder ? 'held' : 'waiting');
    const load = this.view.tokens.filter((each) => each.holder === id).map((each) => `+${each.id}`);
    return [this.located(at), ...(wounded ? ['wounded'] : []), ...load].join(' ');
  }

  terrain(square: string): Terrain {
    return dungeonOf(this).terrain[cellWritten(this.table, square)];
  }

  /** The two totals of the last combat, the attack's first. */
  get totals(): [number, number] {
    const { attack, defence } = this.all('fought').at(-1)!;
    return [attack.total, defence.total];
  }
}
