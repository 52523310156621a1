// Places the printed faces on exact pages. Chromium rounds its own page sizes, which would throw the backs off.
import { deflateSync } from 'node:zlib';
import { PDFDocument, PDFName, PDFNumber, PDFObjectCopier, PDFRawStream, type PDFRef } from '@cantoo/pdf-lib';
import { type Line, LINE_STYLES, type Page, type Placement } from '../../engine/print/pages';
import type { Impression } from '../../engine/print/press';

export const keyOf = ({ face, bleed = 0 }: Impression): string => JSON.stringify([face, bleed]);

/** pdf-lib sleeps after so many, which keeps the app responsive. Its usual 50 spend more time asleep than at work. */
export const OBJECTS_BETWEEN_BREATHS = 500;

/** The cosine and sine of each turn, exactly. */
const TURNS = { 0: [1, 0], 90: [0, 1], 180: [-1, 0], 270: [0, -1] };

/** A PDF has no exponents, and a ten-thousandth of a point is fine enough. */
const written = (...numbers: number[]): string => numbers.map((each) => Number(each.toFixed(4))).join(' ');

// These two write a page's operators. pdf-lib's way, an object for each number, takes longer than the faces do.

function placing({ face, x, y, turn = 0 }: Placement, name: string, pageHeight: number): string {
  const [across, down] = turn % 180 === 0 ? [face.width, face.height] : [face.height, face.width];
  const [cos, sin] = TURNS[turn];
  return `q ${written(cos, -sin, sin, cos, x + across / 2, pageHeight - y - down / 2)} cm /${name} Do Q`;
}

function ruling({ from, to, style }: Line, pageHeight: number): string {
  const { width, dash } = LINE_STYLES[style];
  const [start, end] = [from, to].map(([x, y]) => written(x, pageHeight - y));
  return `q 0 0 0 RG ${written(width)} w [${written(...dash)}] 0 d ${start} m ${end} l S Q`;
}

export class PdfBinder {
  /** Each face is stored once, however often it is placed. Its origin is the middle of its trim box. */
  private readonly forms = new Map<string, PDFRef>();

  private constructor(readonly document: PDFDocument) {}

  static async create(): Promise<PdfBinder> {
    return new PdfBinder(await PDFDocument.create());
  }

  /** `printed` has a page for each impression, in order. */
  async takeFaces(impressions: readonly Impression[], printed: Uint8Array): Promise<void> {
    const source = await PDFDocument.load(printed, { parseSpeed: OBJECTS_BETWEEN_BREATHS });
    const { context } = this.document;
    const copier = PDFObjectCopier.for(source.context, context);
    const pages = source.getPages();
    if (pages.length !== impressions.length)
      throw new Error(`${impressions.length} faces came out as ${pages.length} pages`);
    impressions.forEach((impression, index) => {
      const { face, bleed = 0 } = impression;
      const { node } = pages[index];
      const [width, height, top] = [
        face.width + 2 * bleed,
        face.height + 2 * bleed,
        pages[index].getHeight(),
      ];
      const drawing = node.Contents() as PDFRawStream;
      const form = context.obj({
        Type: 'XObject',
        Subtype: 'Form',
        BBox: [0, top - height, width, top],
        Matrix: [1, 0, 0, 1, -width / 2, height / 2 - top],
        Resources: copier.copy(node.Resources()!),
        Filter: drawing.dict.get(PDFName.of('Filter')),
        Length: PDFNumber.of(drawing.contents.length),
      });
      this.forms.set(keyOf(impression), context.register(PDFRawStream.of(form, drawing.contents.slice())));
    });
  }

  addPage({ width, height, placements, lines }: Page): void {
    const page = this.document.addPage([width, height]);
    page.setTrimBox(0, 0, width, height);
    const { context } = this.document;
    const operators = placements.map((placement, index) => {
      page.node.setXObject(PDFName.of(`Face${index}`), this.forms.get(keyOf(placement))!);
      return placing(placement, `Face${index}`, height);
    });
    const drawing = deflateSync([...operators, ...lines.map((line) => ruling(line, height))].join('\n'));
    page.node.addContentStream(context.register(context.stream(drawing, { Filter: 'FlateDecode' })));
  }
}
