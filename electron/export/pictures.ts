import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { distinctBy } from '../../engine/core/lists';
import { errorsIn, type Problem, ProblemError, refuseAt } from '../../engine/core/problems';
import { fingerprintOf } from '../../engine/print/choosing';
import type { Board, Cutout } from '../../engine/print/components';
import type { PrintJob } from '../../engine/print/job';
import type { SizedBoard } from '../../engine/print/pictures/picture';
import { printShopSet } from '../../engine/print/pictures/print-shop';
import { liesOnTabletop, tabletopSet } from '../../engine/print/pictures/tabletop';
import type { Impression } from '../../engine/print/press';
import { BLEED, TOKEN } from '../../engine/print/sizes';
import type { Writer } from '../files/writer';
import type { ExportControls, ExportResult, ExportTask } from './export-task';
import { Camera, framesIn } from './pictures-camera';
import { fillFolder } from './pictures-folder';
import { writePng } from './pictures-png';
import { PressWindow } from './press-window';

const BATCH = 50;

/** Pictures for a print shop, or for Tabletop Simulator. */
export function exportPictures(
  task: ExportTask,
  writer: Writer,
  controls: ExportControls,
): Promise<ExportResult> {
  return fillFolder(task.out, writer, async (folder) => {
    const result = await PressWindow.use(controls.signal, (press) => draw(task, folder, press, controls));
    controls.signal.throwIfAborted();
    return result;
  });
}

async function draw(
  { format, job, out }: ExportTask,
  folder: string,
  press: PressWindow,
  { onprogress }: ExportControls,
): Promise<ExportResult> {
  await press.call('load', job);
  const inventory = await press.call('chosen');
  const cutouts = format === 'tts' ? inventory.cutouts.filter(liesOnTabletop) : inventory.cutouts;
  const components = [...cutouts, ...inventory.boards];
  if (components.length === 0) refuseAt('nothing-to-export', '', 'What is chosen has no card, token or map.');

  const boards = await measure(press, job, inventory.boards);
  const problems = await proofread(press, cutouts, boards, onprogress);
  if (errorsIn(problems).length > 0) throw new ProblemError(errorsIn(problems));

  const { id, title } = job.episode;
  const addressOf = (file: string): string => pathToFileURL(join(out, file)).href;
  const { pictures, texts, warnings } =
    format === 'tts'
      ? tabletopSet({ id, title, inventory, boards, addressOf })
      : printShopSet(cutouts, boards, job.settings.bleed ? BLEED : 0);

  texts.push({ file: 'credits.txt', text: await press.call('credits') });

  const total = pictures.reduce((sum, picture) => sum + framesIn(picture), 0);
  const camera = await Camera.facing(press, (done) =>
    onprogress({ stage: 'Drawing the pictures', done, total }),
  );
  for (const picture of pictures)
    await writePng(join(folder, picture.file), picture, camera.bandsOf(picture));
  for (const { file, text } of texts) await writeFile(join(folder, file), text, { flush: true });
  return {
    count: pictures.length + texts.length,
    warnings: [...problems, ...warnings],
    fingerprints: Object.fromEntries(components.map((each) => [each.id, fingerprintOf(each)])),
  };
}

/** Draws each face by itself first, so that a problem names its card, and stops the export before the long work. */
async function proofread(
  press: PressWindow,
  cutouts: readonly Cutout[],
  boards: readonly SizedBoard[],
  onprogress: ExportControls['onprogress'],
): Promise<Problem[]> {
  const faces = cutouts.flatMap(({ name, path, front, back }) =>
    (back ? [front, back] : [front]).map((face): Impression => ({ face, owner: { name, path } })),
  );
  // A corner of a board is enough to tell of its picture.
  const corners = boards.map((face) => ({ face: { ...face, ...TOKEN }, owner: face.content.board }));
  const impressions = distinctBy<Impression>([...faces, ...corners], ({ face }) => JSON.stringify(face));
  const problems: Problem[] = [];
  for (let done = 0; done < impressions.length; done += BATCH) {
    onprogress({ stage: 'Checking the text', done, total: impressions.length });
    problems.push(...(await press.call('show', impressions.slice(done, done + BATCH))));
  }
  return distinctBy(problems, (problem) => JSON.stringify(problem));
}

/** Only the page knows how large a board is, and it says so in the plan of the board's pages. */
async function measure(press: PressWindow, job: PrintJob, boards: readonly Board[]): Promise<SizedBoard[]> {
  if (boards.length === 0) return [];
  const [parts, only] = [boards.map(({ part }) => part), boards.map(({ id }) => id)];
  await press.call('load', { ...job, selection: { ...job.selection, parts, only } });
  const { pages } = await press.call('plan');
  return pages.flatMap(({ wholeBoard }) => (wholeBoard as SizedBoard | undefined) ?? []);
}
