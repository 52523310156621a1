import { BrowserWindow } from 'electron';
import type { Press } from '../../engine/print/press';
import { INCH, type Size } from '../../engine/print/sizes';
import { PAGE_URL } from '../main/page';

/** Longer than the page itself waits for a face, so that its better message comes first. */
const PATIENCE_MINUTES = 3;

function inTime<Value>(answer: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const late = new Error(`the page that draws the cards gave no answer in ${PATIENCE_MINUTES} minutes`);
    const timer = setTimeout(() => reject(late), PATIENCE_MINUTES * 60_000).unref();
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The hidden page that draws faces. It has no bridge: it is told what to draw, and can ask for nothing. */
export class PressWindow {
  private constructor(readonly window: BrowserWindow) {}

  /** Closes the page when the work ends, fails or is cancelled. */
  static async use<Value>(signal: AbortSignal, work: (press: PressWindow) => Promise<Value>): Promise<Value> {
    signal.throwIfAborted();
    const window = new BrowserWindow({
      show: false,
      // Without a display, only an offscreen window can print.
      webPreferences: { offscreen: true, sandbox: true, contextIsolation: true, backgroundThrottling: false },
    });
    const stopped = new Promise<never>((_resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason), { once: true });
      window.webContents.on('render-process-gone', () =>
        reject(new Error('the page that draws the cards stopped working')),
      );
    });
    try {
      return await Promise.race([
        stopped,
        window.loadURL(`${PAGE_URL}press.html`).then(() => work(new PressWindow(window))),
      ]);
    } finally {
      window.destroy();
    }
  }

  /** Values cross as JSON inside a string, so that nothing in them can be taken for code. */
  async call<Name extends keyof Press>(
    name: Name,
    ...args: Parameters<Press[Name]>
  ): Promise<Awaited<ReturnType<Press[Name]>>> {
    const script = `press.${name}(...JSON.parse(${JSON.stringify(JSON.stringify(args))})).then(JSON.stringify)`;
    return JSON.parse(await inTime(this.window.webContents.executeJavaScript(script)));
  }

  /** For printing alone. Painting for a screen would keep every picture decoded, at half a megabyte a card. */
  async stopPainting(): Promise<void> {
    const { webContents } = this.window;
    webContents.stopPainting();
    webContents.setFrameRate(1);
    await webContents.insertCSS('@media screen { body { opacity: 0 } }');
  }

  /** What is on show, a face to a page. Chromium rounds page sizes, so each is larger than it need be. */
  print({ width, height }: Size): Promise<Uint8Array> {
    return inTime(
      this.window.webContents.printToPDF({
        pageSize: { width: Math.ceil(width / INCH) + 1, height: Math.ceil(height / INCH) + 1 },
        margins: { top: 0, right: 0, bottom: 0, left: 0 },
        printBackground: true,
      }),
    );
  }
}
