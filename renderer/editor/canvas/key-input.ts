import { directionCount } from '../../../engine/core/grid';
import { polar } from '../../board/geometry';
import { cellToward, centreOf, type Heading, HEADINGS } from '../../board/layout';
import { CELL_SIZE } from '../../board/scene';
import { SIDE_NAMES } from '../../board/words/board-words';
import { announce } from '../../shell/messages/announcements.svelte';
import type { CanvasView } from './canvas-view';
import type { Easel } from './easel.svelte';
import type { Touch } from './tool';

export const KEYBOARD_HELP =
  'Arrows move the cursor. Enter uses the tool, Shift with the arrows drags it, and Backspace takes away.';

const TURNS: Record<string, number | undefined> = { ',': -1, '.': 1 };
/** How many cells an arrow goes with Ctrl held. */
const STRIDE = 8;
/** How far from a cell's centre the cursor points at one of its sides. */
const AIM = CELL_SIZE * 0.46;

/** A cursor that works every tool as a pointer would. */
export class KeyInput {
  private cell?: number;
  private side = 0;
  private isDragging = false;

  constructor(
    private readonly view: CanvasView,
    private readonly easel: Easel,
  ) {}

  /** Under the pointer, or where the cursor was last, or else in the middle of the view. */
  get cursor(): number {
    const { touch, grid } = this.easel;
    const cell = touch?.isInside ? touch.cell : this.cell;
    return cell !== undefined && cell < grid.width * grid.height ? cell : this.view.middleCell;
  }

  /** Tells whether the key was one of the cursor's. */
  down({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const [heading, turn] = [HEADINGS[key], TURNS[key]];
    if (heading) this.step(heading, ctrlKey || metaKey ? STRIDE : 1, shiftKey, altKey);
    else if (key === 'Enter' || key === 'Backspace') this.click(key === 'Backspace', shiftKey);
    else if (turn && this.easel.tool.aimsAtEdges) this.aim(turn);
    else return false;
    return true;
  }

  /** Ends the drag that Shift holds. */
  letGo(): void {
    if (this.isDragging) this.easel.release();
    this.isDragging = false;
  }

  moveTo(cell: number, varies = false): void {
    this.cell = cell;
    this.view.reveal(cell);
    this.easel.move(this.touchAt(cell, false, varies));
  }

  private touchAt(cell: number, erases: boolean, varies: boolean): Touch {
    const { grid, tool } = this.easel;
    const { x, y } = centreOf(grid, cell);
    const aim = polar(this.side / directionCount(grid), tool.aimsAtEdges ? AIM : 0);
    return { cell, isInside: true, point: { x: x + aim.x, y: y + aim.y }, erases, varies };
  }

  /** Shift is taken by the drag, so Alt does here what Shift does with a pointer. */
  private step(heading: Heading, stride: number, drags: boolean, varies: boolean): void {
    const { easel } = this;
    let cell = this.cursor;
    if (drags && !this.isDragging) easel.press(this.touchAt(cell, false, varies));
    this.isDragging ||= drags;
    for (let step = 0; step < stride; step++) cell = cellToward(easel.grid, cell, heading);
    this.moveTo(cell, varies);
  }

  private click(erases: boolean, varies: boolean): void {
    this.cell = this.cursor;
    if (!this.easel.stroke) this.easel.press(this.touchAt(this.cell, erases, varies));
    this.easel.release();
  }

  private aim(turn: number): void {
    const names = SIDE_NAMES[this.easel.grid.kind];
    this.side = (this.side + turn + names.length) % names.length;
    announce('answer', `The ${names[this.side]} side.`);
    this.moveTo(this.cursor);
  }
}
