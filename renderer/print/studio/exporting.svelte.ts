import type { ExportOrder, ExportOutcome, Progress } from '../../../electron/bridge';
import { error } from '../../../engine/core/problems';
import { notify } from '../../shell/messages/notices.svelte';

export type Report = Exclude<ExportOutcome, { kind: 'cancelled' }> & Pick<ExportOrder, 'format'>;

/** The export that is running, and how the last one ended. */
export class Exporting {
  progress: Progress | null = $state.raw(null);
  report: Report | null = $state.raw(null);

  async run(order: ExportOrder): Promise<void> {
    if (this.progress) return;
    const { format } = order;
    this.progress = { stage: 'Getting ready', done: 0, total: 0 };
    const stopListening = window.portal.onExportProgress((progress) => (this.progress = progress));
    const result = await window.portal.exportEpisode(order).finally(() => {
      stopListening();
      this.progress = null;
    });
    if (!result.ok)
      this.report = { format, kind: 'refused', problems: [error('export-failed', '', result.message)] };
    else if (result.value?.kind === 'cancelled') notify('The export was cancelled. Nothing was written.');
    else if (result.value) this.report = { format, ...result.value };
  }

  cancel(): void {
    if (this.progress) void window.portal.cancelExport();
  }
}
