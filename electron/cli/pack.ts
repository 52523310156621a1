import { ProblemError } from '../../engine/core/problems';
import { listOf } from '../../engine/core/words';
import { episodesNeededBy } from '../../engine/editing/things';
import { isPackName } from '../files/container';
import { writePack } from '../files/pack-writer';
import { Writer } from '../files/writer';
import { wrongUsage } from './failure';
import { openNamedDraft, problemLine, readNamedEpisode, refuseInput, requireShape } from './named-episode';
import { complain, print } from './terminal';

/** A draft can be packed too, to send it to a co-author. Its problems are listed all the same. */
export async function pack(name: string, { out }: { out: string }): Promise<void> {
  if (!isPackName(out)) wrongUsage(`--out names a file that ends in .ptpack, and “${out}” does not.`);
  const { authoring, episode, pictures } = await requireShape(name, await openNamedDraft(name));
  const { problems } = await readNamedEpisode(name);
  await writePack(new Writer(), out, episode, pictures).catch((thrown) => {
    if (thrown instanceof ProblemError) refuseInput(name, thrown.problems);
    throw thrown;
  });
  complain(problems.map((problem) => problemLine(name, problem)));
  const needed = episodesNeededBy(authoring, episode).map((id) => `“${id}”`);
  if (needed.length > 0) complain([`Whoever installs the pack also needs ${listOf(needed)}.`]);
  if (authoring.withoutScans && authoring.withoutScans(episode) !== episode)
    complain(['The pack holds a scan that a map was traced from. Share in the editor can leave it out.']);
  print([`Packed “${episode.title}” as ${out}.`]);
}
