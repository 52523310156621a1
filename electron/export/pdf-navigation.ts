// What a PDF reader shows around the pages, and how it offers to print them.
import { Duplex, type PDFDocument, PDFHexString, PDFName, type PDFRef, PrintScaling } from '@cantoo/pdf-lib';
import type { PrintJob } from '../../engine/print/job';
import type { PackPlan, Page } from '../../engine/print/pages';

type Outline = Map<string, { page: number; children: Outline }>;

/** A heading leads to the first page under it. */
function outlineOf(pages: readonly Page[]): Outline {
  const root: Outline = new Map();
  pages.forEach(({ bookmarks = [] }, page) => {
    for (const path of bookmarks) {
      let level = root;
      for (const title of path) {
        if (!level.has(title)) level.set(title, { page, children: new Map() });
        level = level.get(title)!.children;
      }
    }
  });
  return root;
}

/** Writes one level of bookmarks, each closed, and gives their parent's links to them. */
function writeOutline(
  document: PDFDocument,
  outline: Outline,
  parent: PDFRef,
): { First?: PDFRef; Last?: PDFRef } {
  const { context } = document;
  const refs = [...outline].map(() => context.nextRef());
  [...outline].forEach(([title, { page, children }], at) => {
    const bookmark = context.obj({
      Title: PDFHexString.fromText(title),
      Parent: parent,
      Prev: refs[at - 1],
      Next: refs[at + 1],
      Dest: [document.getPage(page).ref, 'Fit'],
      Count: -children.size || undefined,
      ...writeOutline(document, children, refs[at]),
    });
    context.assign(refs[at], bookmark);
  });
  return { First: refs[0], Last: refs.at(-1) };
}

function duplexOf({ settings: { layout, order, flip }, isCalibration }: PrintJob): Duplex {
  if (order !== 'alternate' || (layout !== 'duplex' && !isCalibration)) return Duplex.Simplex;
  return flip === 'long' ? Duplex.DuplexFlipLongEdge : Duplex.DuplexFlipShortEdge;
}

/** Call once the pages are in. */
export function addNavigation(document: PDFDocument, { title, pages }: PackPlan, job: PrintJob): void {
  const { catalog, context } = document;
  document.setTitle(title, { showInWindowTitleBar: true });
  if (job.episode.author && !job.isCalibration) document.setAuthor(job.episode.author);
  document.setCreator('Portal Tales');

  const preferences = catalog.getOrCreateViewerPreferences();
  preferences.setPrintScaling(PrintScaling.None);
  preferences.setDuplex(duplexOf(job));

  const labels = pages.flatMap(({ label }, at) => [at, { P: PDFHexString.fromText(label) }]);
  catalog.set(PDFName.of('PageLabels'), context.obj({ Nums: labels }));

  const [outline, root] = [outlineOf(pages), context.nextRef()];
  context.assign(
    root,
    context.obj({ Type: 'Outlines', Count: outline.size, ...writeOutline(document, outline, root) }),
  );
  catalog.set(PDFName.of('Outlines'), root);
  catalog.set(PDFName.of('PageMode'), PDFName.of('UseOutlines'));
}
