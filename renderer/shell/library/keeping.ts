// What the user may do with an episode of their own, without opening the editor.
import type { EpisodeEntry } from '../../../electron/bridge';
import { loadEditor } from '../../games/registry';
import { notify } from '../messages/notices.svelte';
import { confirmLoss } from '../messages/questions.svelte';

export const titleOf = ({ editable, fileName }: EpisodeEntry): string => editable?.title ?? fileName;

export async function shareEpisode({ handle, problems }: EpisodeEntry): Promise<void> {
  const opened = await window.portal.openDraft({ kind: 'edit', handle });
  if (!opened.ok) return notify(opened.message, 'error');
  const draft = opened.value!;
  try {
    const [{ sharePack }, { authoring }] = await Promise.all([
      import('../../editor/files/sharing'),
      loadEditor(draft.episode.ruleset),
    ]);
    await sharePack({ ...draft, authoring, problems });
  } finally {
    await window.portal.closeDraft(draft.handle);
  }
}

/** Asks first, unless the episode was only opened from elsewhere, and so stays where it is. */
export async function removeEpisode(entry: EpisodeEntry): Promise<void> {
  const consequence = `“${titleOf(entry)}” moves to the folder “removed”, beside your library. Saved games are not affected.`;
  if (entry.origin === 'library' && !(await confirmLoss('Remove this episode?', consequence, 'Remove')))
    return;
  const removed = await window.portal.removeEpisode(entry.handle);
  if (removed.ok) notify(`“${titleOf(entry)}” is no longer in your library.`);
  else notify(removed.message, 'error');
}
