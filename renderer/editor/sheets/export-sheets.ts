import { notify } from '../../shell/notices.svelte';
import type { Editor } from '../editor.svelte';

export async function exportSheets({ episode }: Editor): Promise<void> {
  notify(`The cards of “${episode.title}” cannot be exported yet.`);
}
