// Pages of a PDF as pictures. Import this on demand: the library is large.
import { getDocument, GlobalWorkerOptions } from 'pdfjs-dist';
import workerAddress from 'pdfjs-dist/build/pdf.worker.min.mjs?url';

export interface Pdf {
  pages: number;
  /** Pages count from 1. */
  pictureOf(page: number): Promise<Blob>;
  close(): void;
}

/** In pixels: about 300 dots an inch on A4. */
const LONG_SIDE = 3500;

/** Fonts that a PDF may leave out, and the decoders for scans. They are part of the app, so nothing is fetched. */
const RESOURCES = import.meta.glob<string>(
  '../../../node_modules/pdfjs-dist/{cmaps/*.bcmap,standard_fonts/*.{pfb,ttf},wasm/{jbig2,openjpeg}.wasm}',
  { query: '?url', import: 'default', eager: true, exhaustive: true },
);

class BundledResources {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const path = Object.keys(RESOURCES).find((each) => each.endsWith(`/${filename}`));
    if (!path) throw new Error(`${filename} is not part of the app.`);
    return new Uint8Array(await (await fetch(RESOURCES[path])).arrayBuffer());
  }
}

GlobalWorkerOptions.workerSrc = workerAddress;

/** Throws an error whose message is for the user. */
export async function openPdf(file: File): Promise<Pdf> {
  const task = getDocument({
    data: await file.arrayBuffer(),
    BinaryDataFactory: BundledResources,
    useWorkerFetch: false,
    isEvalSupported: false,
    // Letters are drawn as outlines, so that a stranger's font never enters the page.
    disableFontFace: true,
  });
  const pdf = await task.promise.catch((cause: Error) => {
    void task.destroy();
    const fault =
      cause.name === 'PasswordException'
        ? 'is locked with a password. Save a copy without one'
        : 'is damaged, or is not a PDF';
    throw new Error(`“${file.name}” ${fault}.`, { cause });
  });
  return {
    pages: pdf.numPages,
    close: () => void task.destroy(),
    async pictureOf(number) {
      const page = await pdf.getPage(number);
      const { width, height } = page.getViewport({ scale: 1 });
      const viewport = page.getViewport({ scale: LONG_SIDE / Math.max(width, height) });
      const canvas = document.createElement('canvas');
      [canvas.width, canvas.height] = [Math.ceil(viewport.width), Math.ceil(viewport.height)];
      await page.render({ canvas, viewport }).promise;
      page.cleanup();
      return new Promise((resolve, reject) =>
        canvas.toBlob(
          (blob) => (blob ? resolve(blob) : reject(new Error(`Page ${number} cannot be drawn.`))),
          'image/jpeg',
          0.9,
        ),
      );
    },
  };
}
