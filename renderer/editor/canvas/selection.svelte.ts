import { NO_CELL } from '../../../engine/core/grid';
import { type Axis, flip, type Motion, pivotOf, shift, turn } from '../../../engine/editing/grid/motions';
import { cellOf, type Spot, spotOf } from '../../../engine/editing/grid/spots';
import type { Easel } from './easel.svelte';

/** How a game takes up a part of a map, and puts it down. */
export interface Clips<Content, Clip> {
  copied(content: Content, cells: readonly number[]): Clip;
  lifted(content: Content, cells: readonly number[]): { clip: Clip; rest: Content };
  moved(clip: Clip, motion: Motion): Clip;
  dropped(content: Content, clip: Clip): Content;
}

interface Held<Clip> {
  spots: readonly Spot[];
  pivot: Spot;
  clip: Clip;
}

interface State<Content, Clip> {
  spots: readonly Spot[];
  /** What was last moved or pasted, and the map without it. It counts while `result` is still the map. */
  afloat?: Held<Clip> & { rest: Content; result: Content };
}

/**
 * The chosen cells. What has been moved or pasted floats until something else is chosen, so that it can pass over other
 * things, and over the edge, without harm to either.
 */
export class Selection<Content = unknown, Clip = unknown> {
  state: State<Content, Clip> = $state.raw({ spots: [] });
  private clipboard: Held<Clip> | null = $state.raw(null);
  private known?: { spots: readonly Spot[]; cells: Set<number> };

  constructor(
    private readonly easel: Easel<Content>,
    private readonly clips: Clips<Content, Clip>,
  ) {}

  get cells(): ReadonlySet<number> {
    const { spots } = this.state;
    if (this.known?.spots !== spots) {
      const { grid } = this.easel;
      this.known = { spots, cells: new Set(spots.map((spot) => cellOf(grid, spot))) };
      this.known.cells.delete(NO_CELL);
    }
    return this.known.cells;
  }

  get isEmpty(): boolean {
    return this.state.spots.length === 0;
  }

  get hangsOver(): boolean {
    return this.cells.size < this.state.spots.length;
  }

  get canPaste(): boolean {
    return this.clipboard !== null;
  }

  choose(cells: Iterable<number>): void {
    const { grid } = this.easel;
    this.state = { spots: Array.from(cells, (cell) => spotOf(grid, cell)) };
  }

  chooseAll(): void {
    const { width, height } = this.easel.grid;
    this.choose(Array(width * height).keys());
  }

  clear(): void {
    if (!this.isEmpty) this.state = { spots: [] };
  }

  shift(from: Spot, to: Spot): void {
    this.carry('move', () => shift(this.easel.grid.kind, from, to));
  }

  flip(axis: Axis): void {
    this.carry('flip', ({ spots, pivot }) => flip(this.easel.grid.kind, spots, pivot, axis));
  }

  turn(way: 1 | -1): void {
    this.carry('rotation', ({ spots, pivot }) => turn(this.easel.grid.kind, spots, pivot, way));
  }

  copy(): void {
    if (this.cells.size === 0) return;
    const { content, grid } = this.easel;
    const spots = [...this.cells].map((cell) => spotOf(grid, cell));
    this.clipboard = {
      spots,
      pivot: pivotOf(grid.kind, spots),
      clip: this.clips.copied(content, [...this.cells]),
    };
  }

  cut(): void {
    this.copy();
    this.delete('cut');
  }

  delete(label = 'deletion'): void {
    const held = this.takeUp();
    if (held) this.easel.write(label, held.rest);
    this.clear();
  }

  /** With its middle on a cell. */
  paste(cell: number): void {
    if (!this.clipboard) return;
    const { content, grid } = this.easel;
    this.putDown(
      'paste',
      this.clipboard,
      content,
      shift(grid.kind, this.clipboard.pivot, spotOf(grid, cell)),
    );
  }

  private takeUp(): (Held<Clip> & { rest: Content }) | undefined {
    const { content, grid } = this.easel;
    const { afloat } = this.state;
    if (afloat?.result === content) return afloat;
    if (this.cells.size === 0) return undefined;
    const spots = [...this.cells].map((cell) => spotOf(grid, cell));
    return { spots, pivot: pivotOf(grid.kind, spots), ...this.clips.lifted(content, [...this.cells]) };
  }

  private carry(label: string, motionOf: (held: Held<Clip>) => Motion): void {
    const held = this.takeUp();
    if (held) this.putDown(label, held, held.rest, motionOf(held));
  }

  private putDown(label: string, held: Held<Clip>, rest: Content, motion: Motion): void {
    const spots = held.spots.map(motion);
    const clip = this.clips.moved(held.clip, motion);
    const result = this.clips.dropped(rest, clip);
    this.easel.write(label, result);
    this.state = { spots, afloat: { spots, pivot: motion(held.pivot), clip, rest, result } };
  }
}
