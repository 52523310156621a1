import { History } from '../../../../engine/editing/history';
import { offerCommands } from '../../../shell/commands/commands.svelte';
import { historyCommands } from '../../../shell/commands/history-commands';

/** A value with undo and redo among the window's commands, for as long as the component that makes it is mounted. */
export class Undoable<Value> {
  private readonly history: History<Value>;
  private shown: Pick<History<Value>, 'present' | 'nextUndo' | 'nextRedo'>;

  constructor(
    first: Value,
    private readonly onchange?: (value: Value) => void,
  ) {
    this.history = new History(first, first);
    this.shown = $state.raw({ present: first, nextUndo: undefined, nextRedo: undefined });
    offerCommands(() =>
      historyCommands(this.shown, {
        undo: () => this.apply(() => this.history.undo()),
        redo: () => this.apply(() => this.history.redo()),
      }),
    );
  }

  get value(): Value {
    return this.shown.present;
  }

  record(value: Value, label: string, gesture?: string): void {
    this.apply(() => this.history.record(value, label, '', gesture));
  }

  private apply(step: () => void): void {
    step();
    const { present, nextUndo, nextRedo } = this.history;
    this.shown = { present, nextUndo, nextRedo };
    this.onchange?.(present);
  }
}
