// Prints with the built command, and reads the PDF back as a printer would see it: in points from the top left corner.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { decodePDFRawStream, PDFDocument, PDFName, PDFRawStream } from '@cantoo/pdf-lib';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { BIN } from '../../scripts/build.js';

/** Without a display, which printing must not need. */
export function startPrinting(home: string, args: string[]) {
  const { DISPLAY, WAYLAND_DISPLAY, ...env } = process.env;
  const child = spawn(process.execPath, [BIN, 'print', ...args], {
    cwd: home,
    env: { ...env, PORTAL_TALES_HOME: home },
  });
  const said = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (said[stream] += text));
  return { child, ended: once(child, 'close').then(([status, signal]) => ({ status, signal, ...said })) };
}

const numbersIn = (text: string) => text.trim().split(/\s+/).map(Number);
const textOf = (stream) => Buffer.from(decodePDFRawStream(stream).decode()).toString('latin1');

function geometryOf(page) {
  const height = page.getHeight();
  const { context } = page.doc;
  const drawing = page.node
    .Contents()
    .asArray()
    .map((ref) => textOf(context.lookup(ref)))
    .join('\n');
  const faces = [...drawing.matchAll(/([-\d. ]+) cm\s+\/(\S+) Do/g)].map(([, matrix, name]) => {
    const [a, b, c, d, e, f] = numbersIn(matrix);
    const form = page.node.Resources().lookup(PDFName.of('XObject')).lookup(PDFName.of(name)).dict;
    const [box, own] = ['BBox', 'Matrix'].map((key) =>
      form
        .lookup(PDFName.of(key))
        .asArray()
        .map((n) => n.asNumber()),
    );
    const corners = [0, 2].map((at) => [box[at] * own[0] + own[4], box[at + 1] * own[3] + own[5]]);
    const xs = corners.map(([x, y]) => a * x + c * y + e);
    const ys = corners.map(([x, y]) => height - (b * x + d * y + f));
    return {
      /** The same for faces that are drawn alike. */
      drawing: String(page.node.Resources().lookup(PDFName.of('XObject')).get(PDFName.of(name))),
      x: Math.min(...xs),
      y: Math.min(...ys),
      width: Math.abs(xs[1] - xs[0]),
      height: Math.abs(ys[1] - ys[0]),
    };
  });
  const lines = [...drawing.matchAll(/([-\d. ]+) m\s+([-\d. ]+) l/g)].map(([, ...ends]) => {
    const [[x1, y1], [x2, y2]] = ends.map(numbersIn);
    return { x1, y1: height - y1, x2, y2: height - y2, length: Math.hypot(x2 - x1, y2 - y1) };
  });
  return { width: page.getWidth(), height, faces, lines };
}

function runsOf({ items }, height: number) {
  return items
    .filter(({ str }) => str.trim())
    .map(({ str, width, transform: [a, b, , , x, y] }) => {
      const size = Math.hypot(a, b);
      const end = { x: x + (width * a) / size, y: height - y - (width * b) / size };
      return {
        text: str,
        size,
        x,
        y: height - y,
        end,
        turn: (360 - Math.round((Math.atan2(b, a) * 180) / Math.PI)) % 360,
      };
    });
}

export function isIn(box, { x, y }): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

/** For comparing text however it was wrapped or capitalised. */
export const squeezed = (text: string): string => text.normalize('NFKC').replace(/\s/g, '').toUpperCase();

export async function readPdf(path: string) {
  const bytes = readFileSync(path);
  const document = await PDFDocument.load(bytes, { updateMetadata: false });
  const reader = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const labels = await reader.getPageLabels();
  const pages = await Promise.all(
    document.getPages().map(async (page, at) => {
      const { faces, ...geometry } = geometryOf(page);
      const runs = runsOf(await (await reader.getPage(at + 1)).getTextContent(), geometry.height);
      const withText = faces.map((box) => {
        const own = runs.filter((run) => isIn(box, run));
        return { ...box, runs: own, text: squeezed(own.map(({ text }) => text).join('')) };
      });
      return { ...geometry, label: labels[at], runs, faces: withText };
    }),
  );
  const objects = document.context.enumerateIndirectObjects().map(([, object]) => object);
  const dictionaries = objects.map((object) => (object instanceof PDFRawStream ? object.dict : object));
  const entry = (dictionary, key: string) => dictionary.lookup?.(PDFName.of(key));
  const having = (key: string, value: string) =>
    dictionaries.filter((each) => 'entries' in each && entry(each, key) === PDFName.of(value));
  const result = {
    pages,
    title: document.getTitle(),
    author: document.getAuthor(),
    outline: await reader.getOutline(),
    preferences: await reader.getViewerPreferences(),
    fonts: having('Type', 'Font')
      .filter((font) => !entry(font, 'DescendantFonts'))
      .map((font) => {
        const descriptor = entry(font, 'FontDescriptor');
        const files = ['FontFile', 'FontFile2', 'FontFile3'].map(
          (key) => descriptor && entry(descriptor, key),
        );
        return {
          name: String(descriptor && entry(descriptor, 'FontName')),
          isEmbedded: [...files, entry(font, 'CharProcs')].some(Boolean),
        };
      }),
    pictures: having('Subtype', 'Image').map((picture) => ({
      width: entry(picture, 'Width').asNumber(),
      height: entry(picture, 'Height').asNumber(),
      isJpeg: entry(picture, 'Filter') === PDFName.of('DCTDecode'),
    })),
  };
  await reader.destroy();
  return result;
}
