// The hidden page that draws faces for the PDF and the picture exports.
import '../ui/fonts';
import '../ui/theme.css';
import './press.css';
import { mount, unmount } from 'svelte';
import { chosenFrom } from '../../engine/print/choosing';
import type { PrintJob } from '../../engine/print/job';
import type { Press } from '../../engine/print/press';
import { loadPrinting } from '../games/registry';
import { servePicturesOfDraft } from '../ui/pictures.svelte';
import FaceView from './FaceView.svelte';
import { inspect } from './inspection';
import { inventoryOf, planPack } from './plan';
import type { PrintModule } from './print-module';
import { drawn } from './readiness';

let job: PrintJob;
let module: PrintModule;
let mounted: object[] = [];

const press: Press = {
  async load(next) {
    [job, module] = [next, await loadPrinting(next.episode.ruleset)];
    if (job.draft) servePicturesOfDraft(job.draft, () => job.episode.id);
    return chosenFrom(inventoryOf(module, job), job.selection);
  },

  plan: () => planPack(module, job),

  async show(impressions) {
    for (const view of mounted) void unmount(view);
    const pages = impressions.map(() =>
      Object.assign(document.createElement('div'), { className: 'impression' }),
    );
    document.body.replaceChildren(...pages);
    mounted = impressions.map(({ face, bleed = 0 }, index) =>
      mount(FaceView, { target: pages[index], props: { module, face, bleed, ink: job.settings.ink } }),
    );
    await drawn(document.body);
    return impressions.flatMap((impression, index) => inspect(pages[index], impression));
  },
};

Object.assign(window, { press });
