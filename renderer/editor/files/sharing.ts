import { errorsIn } from '../../../engine/core/problems';
import type { Episode } from '../../../engine/core/ruleset';
import { listOf } from '../../../engine/core/words';
import { episodesNeededBy } from '../../../engine/editing/things';
import { ask, type Question } from '../../shell/messages/questions.svelte';
import type { Editor } from '../editor.svelte';

const ANSWERS: Question['answers'] = [{ value: 'all', label: 'Share it all the same', tone: 'primary' }];
const ANSWERS_ON_SCANS: Question['answers'] = [
  { value: 'all', label: 'Share with the scan' },
  { value: 'without-scans', label: 'Share without the scan', tone: 'primary' },
];

/** Asks first about anything that the author may not mean to send. Null if they think better of it. */
export async function episodeToShare({
  authoring,
  episode,
  file,
  problems,
}: Editor): Promise<Episode | null> {
  const hasErrors = errorsIn(await problems.check()).length > 0;
  const lenders = episodesNeededBy(authoring, episode).map(
    (id) => `“${file.library.find((other) => other.id === id)?.title ?? id}”`,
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
