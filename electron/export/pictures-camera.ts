import { setTimeout as pause } from 'node:timers/promises';
import type { NativeImage } from 'electron';
import { type Collage, type Picture, POINTS_A_PIXEL, stampsIn } from '../../engine/print/pictures/picture';
import type { Box, Size } from '../../engine/print/sizes';
import type { Bitmap } from './pictures-png';
import type { PressWindow } from './press-window';

/** The most that is captured at once, in pixels. A tarot card with its bleed fits. */
const FRAME = { width: 1536, height: 1536 };
/** A strip of squares under the frame, of which one is black. */
const STRIP = { square: 8, squares: 16 };
const PATIENCE_MILLISECONDS = 60_000;

export function framesIn({ width, height }: Size): number {
  return Math.ceil(width / FRAME.width) * Math.ceil(height / FRAME.height);
}

/** Takes pictures of the hidden page. A pixel of the page is one of the picture, on every screen. */
export class Camera {
  private taken = 0;
  /** The last that was painted. `capturePage` would stretch it by the screen's scale factor. */
  private frame?: NativeImage;

  private constructor(
    private readonly press: PressWindow,
    private readonly onframe: (taken: number) => void,
  ) {
    press.window.webContents.on('paint', (_event, _dirty, image) => void (this.frame = image));
  }

  static async facing(press: PressWindow, onframe: (taken: number) => void): Promise<Camera> {
    const { window } = press;
    // Some versions of Electron give even an offscreen page the screen's density. Zooming out would zoom the app too.
    const density: number = await window.webContents.executeJavaScript('devicePixelRatio');
    await window.webContents.insertCSS(
      `html { overflow: hidden !important; transform: scale(${1 / density}); transform-origin: 0 0; }`,
    );
    const sideFor = (pixels: number): number => Math.ceil((pixels + 2 * STRIP.square) / density);
    window.setContentSize(sideFor(FRAME.width), sideFor(FRAME.height));
    return new Camera(press, onframe);
  }

  async *bandsOf(picture: Picture): AsyncGenerator<Bitmap[]> {
    for (let y = 0; y < picture.height; y += FRAME.height) {
      const band: Bitmap[] = [];
      for (let x = 0; x < picture.width; x += FRAME.width) {
        const [width, height] = [
          Math.min(FRAME.width, picture.width - x),
          Math.min(FRAME.height, picture.height - y),
        ];
        band.push(await this.take(picture, { x, y, width, height }));
        this.onframe(++this.taken);
      }
      yield band;
    }
  }

  private async take(picture: Picture, box: Box): Promise<Bitmap> {
    const content: Collage = { stamps: stampsIn(picture, box) };
    const size = { width: box.width * POINTS_A_PIXEL, height: box.height * POINTS_A_PIXEL };
    await this.press.call('show', [{ face: { design: 'collage', content, ...size } }]);

    // A capture may lag behind the page. So the page is marked once it is finished, and a capture must show that mark.
    const { webContents } = this.press.window;
    const { square, squares } = STRIP;
    const black = this.taken % squares;
    const style = await webContents.insertCSS(`html::after {
      content: ''; position: fixed; top: ${box.height}px; left: 0; width: ${square}px; height: ${square}px;
      background: black; border: solid white; border-width: 0 ${(squares - 1 - black) * square}px 0 ${black * square}px;
    }`);
    const shot = { x: 0, y: 0, width: Math.max(box.width, squares * square), height: box.height + square };
    const stride = shot.width * 4;
    const isMarked = (bytes: Uint8Array): boolean =>
      Array.from({ length: squares }).every((_, index) => {
        const shade = bytes[(box.height + square / 2) * stride + (index + 0.5) * square * 4];
        return index === black ? shade < 16 : shade > 240;
      });
    for (const start = Date.now(); Date.now() - start < PATIENCE_MILLISECONDS; await pause(10)) {
      if (webContents.isDestroyed()) break;
      const bytes = this.frame?.crop(shot).toBitmap();
      this.frame = undefined;
      if (bytes?.length !== stride * shot.height || !isMarked(bytes)) continue;
      await webContents.removeInsertedCSS(style);
      return { ...box, bytes, stride };
    }
    throw new Error(`${picture.file} could not be drawn`);
  }
}
