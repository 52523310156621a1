import { paragraph } from '../../core/rulebook';
import { listOf } from '../../core/words';
import type { Inventory, Leaflet } from '../components';
import { COVER_PART, type PrintJob } from '../job';
import type { Page } from '../pages';
import { PAPERS } from '../sizes';
import { assemblySections } from './assembly';
import type { LeafletBlock } from './blocks';
import { coverFace, creditSections, hasCover, type Imprint } from './cover';
import { leafletPages, wholePage } from './leaflet-pages';
import type { Ruler } from './pagination';
import { partsList } from './parts-list';

const NOTES: Leaflet = {
  id: 'notes',
  name: 'Notes',
  part: COVER_PART,
  sections: [
    {
      isWide: true,
      blocks: [
        { kind: 'table', columns: [{ title: '', share: 1 }], rows: Array(24).fill(['']), isForm: true },
      ],
    },
  ],
};

function contentsLeaflet(
  chosen: Inventory,
  { episode, settings }: PrintJob,
  imprint: Imprint,
  parts: LeafletBlock[],
): Leaflet {
  const needs = `Bring scissors, and glue or tape. To play, you need ${listOf(imprint.needs(episode))}.`;
  return {
    id: COVER_PART,
    name: 'In this pack',
    part: COVER_PART,
    isOnePage: true,
    sections: [
      { isWide: true, blocks: [paragraph(needs), ...parts] },
      ...assemblySections(chosen, settings),
      ...creditSections(episode, imprint),
    ],
  };
}

/** The cover with its parts list, if that is chosen, and then the leaflets. `others` are the pages that follow. */
export function setBooklet(
  chosen: Inventory,
  job: PrintJob,
  others: Page[],
  imprint: Imprint,
  ruler: Ruler,
): Page[] {
  const { episode, settings, selection } = job;
  const paper = PAPERS[settings.paper];
  const set = (leaflets: Leaflet[], labelOf: (number: number) => string): Page[][] =>
    leafletPages(leaflets, { paper, ruler, footer: episode.title, labelOf });
  const leaflets = set(chosen.leaflets, (number) => `Booklet ${number}`);

  const pages: Page[] = [];
  if (hasCover(selection)) {
    const cover = wholePage(coverFace(episode, imprint, paper), 'Cover', { name: 'Cover', path: '/cover' });
    const contents = contentsLeaflet(chosen, job, imprint, partsList(chosen, leaflets, others));
    pages.push({ ...cover, bookmarks: [['Cover']] }, ...set([contents], (number) => `Contents ${number}`)[0]);
  }

  const isTwoSided = settings.layout === 'duplex' && settings.order === 'alternate';
  chosen.leaflets.forEach(({ isOnePage }, index) => {
    // Two pages that lie on the table together cannot be the two sides of one leaf.
    if (isTwoSided && pages.length % 2 === 1 && isOnePage && chosen.leaflets[index - 1]?.isOnePage) {
      const [[notes]] = set([NOTES], () => `${pages[pages.length - 1].label}, back`);
      pages.push({ ...notes, bookmarks: [] });
    }
    pages.push(...leaflets[index]);
  });
  return pages;
}
