// Makes a job from what the page asks for, trusting none of it.
import { errorsIn, ProblemError } from '../../engine/core/problems';
import type { Episode } from '../../engine/core/ruleset';
import { isRecord } from '../../engine/core/schema';
import { rulesetOf } from '../../engine/episodes';
import type { PrintJob, Selection } from '../../engine/print/job';
import { lendersOf } from '../../engine/print/lenders';
import { rosterFor } from '../../engine/print/rosters';
import type { ExportTask } from '../export/export-task';
import { printSettingsIn } from '../files/print-memory';
import { listIn } from './arguments';
import type { Catalogue } from './catalogue';
import type { Workshop } from './workshop';

export interface Sources {
  catalogue: Pick<Catalogue, 'readEpisode' | 'lookUp'>;
  workshop: Pick<Workshop, 'check'>;
}

const FORMATS: readonly ExportTask['format'][] = ['pdf', 'png', 'tts'];

function selectionIn(selection: unknown, episode: Episode): Selection {
  if (!isRecord(selection)) throw new TypeError('A selection is a group of fields.');
  const [scenarios, parts, only] = [selection.scenarios, selection.parts, selection.only].map((ids) =>
    ids === undefined ? undefined : listIn(ids).map(String),
  );
  const known = rulesetOf(episode).scenarios(episode);
  if (scenarios?.length === 0 || scenarios?.some((id) => !known.some((each) => each.id === id)))
    throw new Error('Choose at least one scenario, and only those of this episode.');
  const printedBefore = isRecord(selection.printedBefore)
    ? Object.fromEntries(Object.entries(selection.printedBefore).map(([id, mark]) => [id, String(mark)]))
    : undefined;
  const roster = selection.roster === undefined ? undefined : rosterFor(episode, selection.roster);
  return { roster, scenarios, parts, only, printedBefore };
}

async function subjectIn(
  { kind, handle, episode }: Record<string, unknown>,
  { catalogue, workshop }: Sources,
): Promise<Pick<PrintJob, 'episode' | 'draft'>> {
  if (kind !== 'draft') return { episode: await catalogue.readEpisode(handle) };
  const { value, problems } = await workshop.check(handle, episode);
  if (!value) throw new ProblemError(errorsIn(problems));
  return { episode: value, draft: String(handle) };
}

export async function taskIn(order: unknown, sources: Sources): Promise<Omit<ExportTask, 'out'>> {
  if (!isRecord(order) || !isRecord(order.subject)) throw new TypeError('An export needs a subject.');
  const format = FORMATS.find((each) => each === order.format);
  if (!format) throw new TypeError('An export is a pdf, png or tts.');
  const settings = printSettingsIn(order.settings);
  const { episode, draft } = await subjectIn(order.subject, sources);
  return {
    format,
    job: {
      episode,
      draft,
      library: lendersOf(episode, await sources.catalogue.lookUp()),
      settings,
      selection: selectionIn(order.selection, episode),
      isCalibration: format === 'pdf' && order.isCalibration === true,
    },
  };
}
