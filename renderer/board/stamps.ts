import type { Context } from './art/brush';

/** When there are more looks than this, all are forgotten. A table has about fifty. */
const MOST_LOOKS = 200;
/** In device pixels. So close up, few things are in sight, and their pictures would be large. */
const LARGEST_REACH = 128;

/** Keeps a picture of each small drawing, since copying one takes a fraction of the time to paint it. */
export class Stamps {
  private readonly pictures = new Map<string, HTMLCanvasElement>();

  /** `look` is all that `draw` depends on, as JSON. It stays within `reach` of (0, 0), and the context is not turned. */
  press(context: Context, look: unknown, reach: number, draw: (context: Context) => void): void {
    const { a: scale, e: x, f: y } = context.getTransform();
    const half = Math.ceil(reach * scale);
    if (half < 1 || half > LARGEST_REACH) return draw(context);
    const key = JSON.stringify([scale, look]);
    if (this.pictures.size >= MOST_LOOKS) this.forget();
    const picture = this.pictures.get(key) ?? pictureOf(draw, half, scale);
    this.pictures.set(key, picture);
    context.save();
    context.resetTransform();
    context.drawImage(picture, Math.round(x) - half, Math.round(y) - half);
    context.restore();
  }

  /** For when a font or an emblem has arrived. */
  forget(): void {
    this.pictures.clear();
  }
}

function pictureOf(draw: (context: Context) => void, half: number, scale: number): HTMLCanvasElement {
  const picture = document.createElement('canvas');
  picture.width = picture.height = 2 * half;
  const context = picture.getContext('2d')!;
  context.setTransform(scale, 0, 0, scale, half, half);
  draw(context);
  return picture;
}
