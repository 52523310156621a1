// Finds colours in what the window really shows. Points and areas are in the page's CSS pixels.
import type { Bounds, Point } from '../../renderer/board/scene';
import type { App } from '../app';

export type Colour = (red: number, green: number, blue: number) => boolean;

export async function pixelsOf(app: App, colour: Colour, area: Bounds): Promise<Point[]> {
  const [x, y, width, height] = [area.x, area.y, area.width, area.height].map(Math.round);
  const shot = await app.electron.evaluate(
    async ({ BrowserWindow }, rectangle) => {
      const image = await BrowserWindow.getAllWindows()[0].webContents.capturePage(rectangle);
      return { ...image.getSize(), bgra: image.toBitmap().toString('base64') };
    },
    { x, y, width, height },
  );
  const bytes = Buffer.from(shot.bgra, 'base64');
  const density = shot.width / width;
  const found: Point[] = [];
  for (let pixel = 0; pixel < bytes.length / 4; pixel++) {
    if (!colour(bytes[pixel * 4 + 2], bytes[pixel * 4 + 1], bytes[pixel * 4])) continue;
    const [column, row] = [pixel % shot.width, Math.floor(pixel / shot.width)];
    found.push({ x: x + (column + 0.5) / density, y: y + (row + 0.5) / density });
  }
  return found;
}

/** The middle of the box around the points, which a lopsided emblem does not shift as it would their mean. */
export function middleOf(points: Point[]): Point {
  const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
  return { x: middle(points.map(({ x }) => x)), y: middle(points.map(({ y }) => y)) };
}
