// The hidden page that draws faces for the PDF and the picture exports.
import '../ui/fonts';
import '../ui/theme.css';
import './press.css';
import { mount, unmount } from 'svelte';
import type { Problem } from '../../engine/core/problems';
import { creditText } from '../../engine/print/booklet/cover';
import { chosenFrom } from '../../engine/print/choosing';
import type { PrintJob } from '../../engine/print/job';
import type { Impression, Press } from '../../engine/print/press';
import { loadPrinting } from '../games/registry';
import { servePicturesOfDraft } from '../ui/pictures.svelte';
import { PURPOSE, type Purpose } from './context';
import { loadFonts } from './fonts';
import Impressions from './Impressions.svelte';
import { inspect } from './inspection';
import { keepingInventory } from './kept-inventory';
import { inventoryOf, planPack } from './plan';
import type { PrintModule } from './print-module';
import { drawn, isDrawn, loaded } from './readiness';
import { resamplePictures } from './resampling';

let job: PrintJob;
let module: PrintModule;
let mounted: object | undefined;

async function lay(
  impressions: Impression[],
  purpose: Purpose,
): Promise<{ pages: HTMLElement[]; problems: Problem[] }> {
  if (mounted) void unmount(mounted);
  mounted = mount(Impressions, {
    target: document.body,
    context: new Map([[PURPOSE, purpose]]),
    props: { module, impressions, ink: job.settings.ink },
  });
  const pages = [...document.querySelectorAll<HTMLElement>('.impression')];
  await loaded(document.body).catch((cause: Error) => {
    const late = impressions.find((_, index) => !isDrawn(pages[index]))?.owner;
    throw late ? new Error(`${cause.message}, at “${late.name}”`, { cause }) : cause;
  });
  return { pages, problems: impressions.flatMap((impression, index) => inspect(pages[index], impression)) };
}

const press: Press = {
  async load(next) {
    job = next;
    // A font that comes later has all text laid out twice, and first in the system's fonts.
    const [printing] = await Promise.all([loadPrinting(job.episode.ruleset), loadFonts('A')]);
    module = keepingInventory(printing);
    if (job.draft) servePicturesOfDraft(job.draft, () => job.episode.id);
    return null;
  },

  chosen: async () => chosenFrom(inventoryOf(module, job), job.selection),

  plan: () => planPack(module, job),

  credits: async () => creditText(job.episode, module.booklet.imprint),

  async show(impressions) {
    const { problems } = await lay(impressions, 'picture');
    await drawn(document.body);
    return problems;
  },

  async showForPdf(impressions) {
    const { pages, problems } = await lay(impressions, 'pdf');
    await resamplePictures(pages);
    await loaded(document.body);
    return problems;
  },
};

Object.assign(window, { press });
