import { listOf } from '../../../engine/core/words';
import { sheetFiles } from '../../../engine/import/sheets/export-sheets';
import { notify } from '../../shell/messages/notices.svelte';
import type { Editor } from '../editor.svelte';

export async function exportSheets({ authoring, episode }: Editor): Promise<void> {
  const files = sheetFiles(authoring, episode);
  const written = await window.portal.exportFiles(files);
  if (!written.ok) notify(written.message, 'error');
  else if (written.value !== null)
    notify(`Saved ${listOf(files.map(({ name }) => name))} in ${written.value}.`);
}
