/** One entry of the history. Values never change, and share all that an edit left alone, so a step costs little. */
export interface Step<Value> {
  readonly label: string;
  /** A pointer to what was being edited, for undo to show. */
  readonly place: string;
  readonly before: Value;
  readonly after: Value;
}

/** Unlimited undo. Whether there is unsaved work follows from it, so undoing back to the last save is clean again. */
export class History<Value> {
  private readonly done: Step<Value>[] = [];
  private undone: Step<Value>[] = [];
  /** The gesture, such as a stroke or the typing in one field, that the last step still belongs to. */
  private gesture: string | undefined;

  constructor(
    private value: Value,
    private saved: Value | undefined,
  ) {}

  get present(): Value {
    return this.value;
  }

  get isUnsaved(): boolean {
    return this.value !== this.saved;
  }

  get nextUndo(): Step<Value> | undefined {
    return this.done.at(-1);
  }

  get nextRedo(): Step<Value> | undefined {
    return this.undone.at(-1);
  }

  /** Changes of one gesture become one step, until `finishGesture` or any other change. */
  record(after: Value, label: string, place: string, gesture?: string): void {
    if (after === this.value) return;
    const continued = gesture !== undefined && gesture === this.gesture ? this.done.pop() : undefined;
    this.done.push({ label, place, before: continued ? continued.before : this.value, after });
    this.undone = [];
    this.value = after;
    this.gesture = gesture;
  }

  finishGesture(): void {
    this.gesture = undefined;
  }

  /** Takes back the gesture under way, and leaves nothing to redo. */
  cancelGesture(): void {
    if (this.gesture !== undefined && this.undo()) this.undone.pop();
  }

  undo(): Step<Value> | undefined {
    return this.shift(this.done, this.undone, 'before');
  }

  redo(): Step<Value> | undefined {
    return this.shift(this.undone, this.done, 'after');
  }

  /** Takes the value that was written, since editing goes on while the disk works. */
  markSaved(value: Value | undefined): void {
    this.saved = value;
    this.finishGesture();
  }

  private shift(from: Step<Value>[], to: Step<Value>[], side: 'before' | 'after'): Step<Value> | undefined {
    const step = from.pop();
    this.finishGesture();
    if (!step) return undefined;
    to.push(step);
    this.value = step[side];
    return step;
  }
}
