import type { Edition, Handle, PackOffer, Result } from '../../../electron/bridge';
import { errorsIn } from '../../../engine/core/problems';
import { notify } from '../messages/notices.svelte';
import { ask } from '../messages/questions.svelte';

let newcomer: Handle | null = null;

/** True once, for the episode last installed, which the library then brings into view. */
export function takeNewcomer(handle: Handle): boolean {
  if (handle !== newcomer) return false;
  newcomer = null;
  return true;
}

function editionText({ title, version, author }: Edition): string {
  return `“${title}”${version ? `, version ${version}` : ''}${author ? `, by ${author}` : ''}`;
}

function askAboutRival(pack: PackOffer): Promise<'replace' | 'both' | null> {
  const both = { value: 'both', label: 'Keep both', tone: 'primary' } as const;
  const { isBundled } = pack.rival!;
  return ask<'replace' | 'both'>({
    title: 'You have this episode already',
    paragraphs: [
      `The pack holds ${editionText(pack)}.`,
      `Your library has ${editionText(pack.rival!)}.`,
      isBundled
        ? 'That one comes with the app, so it cannot be replaced.'
        : 'If you replace it, it moves to the folder “replaced”, beside your library. Saved games are not affected.',
    ],
    answers: isBundled ? [both] : [{ value: 'replace', label: 'Replace' }, both],
  });
}

/** Says whether it was installed. */
export async function offerPack(offer: Result<PackOffer>): Promise<boolean> {
  const choice = offer.ok && offer.value.rival ? await askAboutRival(offer.value) : 'both';
  if (choice === null) return false;
  const installed = offer.ok
    ? await window.portal.installPack(offer.value.handle, choice === 'replace')
    : offer;
  if (!installed.ok) {
    notify(installed.message, 'error');
    return false;
  }
  const { handle, editable, problems } = installed.value;
  newcomer = handle;
  const [flaw] = errorsIn(problems);
  const news = `“${editable?.title}” is now in your library.`;
  notify(flaw ? `${news} It cannot be played yet. ${flaw.message}` : news, flaw ? 'error' : 'info');
  return true;
}
