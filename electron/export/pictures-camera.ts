import { setTimeout as pause } from 'node:timers/promises';
import { type Collage, type Picture, stampsIn } from '../../engine/print/pictures/picture';
import type { Box, Size } from '../../engine/print/sizes';
import type { Bitmap } from './pictures-png';
import type { PressWindow } from './press-window';

/** The most that is captured at once, in pixels. A tarot card with its bleed fits. */
const FRAME = { width: 1536, height: 1536 };
const MARK = 8;
const POINTS_A_PIXEL = 0.75;
const PATIENCE_MILLISECONDS = 60_000;

export function framesIn({ width, height }: Size): number {
  return Math.ceil(width / FRAME.width) * Math.ceil(height / FRAME.height);
}

/** Takes pictures of the hidden page. That is offscreen, so its pixels are the same on every screen. */
export class Camera {
  private taken = 0;

  constructor(
    private readonly press: PressWindow,
    private readonly onframe: (taken: number) => void,
  ) {
    // The spare edge keeps scroll bars away.
    press.window.setContentSize(FRAME.width + 4 * MARK, FRAME.height + 4 * MARK);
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
    const mark = { x: (this.taken % 16) * MARK, y: box.height, width: MARK, height: MARK };
    const shot = { x: 0, y: 0, width: Math.max(box.width, 16 * MARK), height: box.height + MARK };
    const content: Collage = { stamps: stampsIn(picture, box), mark };
    const size = { width: shot.width * POINTS_A_PIXEL, height: shot.height * POINTS_A_PIXEL };
    await this.press.call('show', [{ face: { design: 'collage', content, ...size } }]);

    // A capture may still show the frame before, or the window at its first size.
    const stride = shot.width * 4;
    const isMarked = (bytes: Uint8Array): boolean => {
      const row = bytes.subarray((mark.y + MARK / 2) * stride).subarray(0, stride);
      const isBlack = (at: number): boolean => at >= mark.x * 4 && at < (mark.x + MARK) * 4;
      return row.every((value, at) => at % 4 === 3 || (isBlack(at) ? value < 16 : value > 240));
    };
    for (const start = Date.now(); Date.now() - start < PATIENCE_MILLISECONDS; await pause(10)) {
      const bytes = (await this.press.window.webContents.capturePage(shot)).toBitmap();
      if (bytes.length === stride * shot.height && isMarked(bytes)) return { ...box, bytes, stride };
    }
    throw new Error(`${picture.file} could not be drawn`);
  }
}
