import type { Grid } from '../../../engine/core/grid';
import { isByKeys } from '../../ui/input.svelte';
import type { Editor } from '../editor.svelte';
import type { Paints, Stroke, Tool, Touch } from './tool';

const GESTURE = 'stroke';

/** How an easel reaches the map that is open. */
export interface Subject<Content> {
  read(): Content;
  write(label: string, content: Content, gesture: string): void;
  gridOf(content: Content): Grid;
}

/** The map being worked on, the tool in hand, and the stroke under way. It knows neither pointer nor keyboard. */
export class Easel<Content = unknown> {
  tools: readonly Tool[] = [];
  /** Where the pointer or the keyboard's cursor is. */
  touch: Touch | null = $state.raw(null);
  stroke: Stroke | null = $state.raw(null);
  showsGrid = $state(true);
  private toolId = $state('brush');
  private previousId = 'brush';
  /** The content when the stroke began, and as the stroke last left it. */
  private span?: { before: Content; after: Content };
  private measured?: { content: Content; grid: Grid };

  constructor(
    private readonly history: Pick<Editor, 'finishGesture' | 'cancelGesture'>,
    private readonly subject: Subject<Content>,
    readonly paints: Paints<Content>,
  ) {}

  get content(): Content {
    return this.subject.read();
  }

  get grid(): Grid {
    const { content } = this;
    if (this.measured?.content !== content) this.measured = { content, grid: this.subject.gridOf(content) };
    return this.measured!.grid;
  }

  get tool(): Tool {
    return this.tools.find(({ id }) => id === this.toolId) ?? this.tools[0];
  }

  get hint(): string {
    return isByKeys() ? this.tool.keyHint : this.tool.hint;
  }

  take(id: string): void {
    if (id === this.toolId) return;
    this.cancel();
    if (id !== 'hand') for (const tool of this.tools) if (tool.id !== id) tool.reset?.();
    if (this.tool.paints) this.previousId = this.toolId;
    this.toolId = id;
  }

  /** For when an ink has been chosen, which only some tools can put down. */
  takePaintingTool(): void {
    if (!this.tool.paints) this.take(this.previousId);
  }

  /** Changes the map: as a part of the stroke if one is under way, and else as a step of its own. */
  write(label: string, content: Content): void {
    if (content === this.content) return;
    if (!this.span) this.history.finishGesture();
    // A stroke that comes back to where it began leaves nothing to undo.
    if (content === this.span?.before) this.history.cancelGesture();
    else this.subject.write(label, content, GESTURE);
    if (this.span) this.span.after = content;
    else this.history.finishGesture();
  }

  press(touch: Touch): void {
    this.cancel();
    this.history.finishGesture();
    this.span = { before: this.content, after: this.content };
    this.stroke = this.tool.press?.(touch) ?? {};
    this.move(touch);
  }

  move(touch: Touch | null): void {
    this.touch = touch;
    if (touch && this.isStrokeValid()) this.stroke!.move?.(touch);
  }

  release(): void {
    if (this.touch && this.isStrokeValid()) this.stroke!.end?.(this.touch);
    this.leaveStroke();
  }

  /** Takes back the stroke under way, and tells whether there was one. */
  cancel(): boolean {
    if (!this.isStrokeValid()) return false;
    if (this.span!.after !== this.span!.before) this.history.cancelGesture();
    this.stroke!.cancel?.();
    this.leaveStroke();
    return true;
  }

  /** For when another map is opened, or its cells get other numbers. */
  reset(): void {
    this.leaveStroke();
    this.touch = null;
    for (const tool of this.tools) tool.reset?.();
  }

  /** An undo or a reload in the middle of a stroke ends it, since it would write over that. */
  private isStrokeValid(): boolean {
    if (this.span && this.span.after !== this.content) this.leaveStroke();
    return this.stroke !== null;
  }

  private leaveStroke(): void {
    if (this.span) this.history.finishGesture();
    this.stroke = null;
    this.span = undefined;
  }
}
