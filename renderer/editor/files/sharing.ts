import type { OpenDraft } from '../../../electron/bridge';
import { errorsIn, type Problem } from '../../../engine/core/problems';
import type { Episode } from '../../../engine/core/ruleset';
import { listOf } from '../../../engine/core/words';
import type { Authoring } from '../../../engine/editing/authoring';
import { episodesNeededBy } from '../../../engine/editing/things';
import { notify } from '../../shell/messages/notices.svelte';
import { ask, type Question } from '../../shell/messages/questions.svelte';

interface Gift extends Pick<OpenDraft, 'handle' | 'episode' | 'library'> {
  authoring: Authoring;
  problems: Problem[];
}

const ANSWERS: Question['answers'] = [{ value: 'all', label: 'Share it all the same', tone: 'primary' }];
const ANSWERS_ON_SCANS: Question['answers'] = [
  { value: 'all', label: 'Share with the scan' },
  { value: 'without-scans', label: 'Share without the scan', tone: 'primary' },
];

/** Asks first about anything that the author may not mean to send. Null if they think better of it. */
async function episodeToShare({ authoring, episode, library, problems }: Gift): Promise<Episode | null> {
  const hasErrors = errorsIn(problems).length > 0;
  const lenders = episodesNeededBy(authoring, episode).map(
    (id) => `“${library.find((other) => other.id === id)?.title ?? id}”`,
  );
  const withoutScans = authoring.withoutScans?.(episode) ?? episode;
  const hasScans = withoutScans !== episode;
  const paragraphs = [
    hasErrors && 'It has errors, so your friend can edit it but cannot play it yet.',
    lenders.length > 0 && `It borrows from ${listOf(lenders)}, which your friend needs too.`,
    hasScans &&
      'It holds a scan that you traced a map from. Play does not need it, and it may not be yours to give. Your own copy keeps it either way.',
  ].filter((caution) => caution !== false);
  if (paragraphs.length === 0) return episode;

  const answers = hasScans ? ANSWERS_ON_SCANS : ANSWERS;
  const answer = await ask({ title: 'Share this episode?', paragraphs, answers });
  if (answer === null) return null;
  return answer === 'all' ? episode : withoutScans;
}

/** Makes a pack of an open draft, and says what to do with it. */
export async function sharePack(gift: Gift): Promise<void> {
  const episode = await episodeToShare(gift);
  if (!episode) return;
  const packed = await window.portal.exportPack(gift.handle, episode);
  if (!packed.ok) notify(packed.message, 'error');
  else if (packed.value !== null)
    notify(`Saved as ${packed.value}. Send that file to a friend, who drops it on Portal Tales.`);
}
