import { expect, test } from '../e2e/app';
import type { MapEditor } from '../e2e/support/map-editor';
import { report } from './figures';
import { openLargeMap } from './large-map';

const FRAMES = 240;
/** The display shows 60 frames a second, so this allows one in twenty to be late. */
const SMOOTH = { atLeast: 57 };

/** Sends the canvas one event a frame, as a mouse does, and counts the frames a second. */
async function framesASecond(
  { page, canvas }: MapEditor,
  gesture: 'paint' | 'pan' | 'zoom',
): Promise<number> {
  const box = (await canvas.boundingBox())!;
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const button = gesture === 'pan' ? 'middle' : 'left';
  await page.mouse.move(middle.x, middle.y);
  if (gesture !== 'zoom') await page.mouse.down({ button });
  const { rate, views } = await canvas.evaluate(
    async (element, { middle, frames, zooms }) => {
      const nextFrame = () => new Promise<number>(requestAnimationFrame);
      const seen = new Set<string>();
      const start = await nextFrame();
      let end = start;
      for (let frame = 0; frame < frames; frame++) {
        const place = {
          clientX: middle.x + 260 * Math.sin(frame / 19),
          clientY: middle.y + 220 * Math.sin(frame / 27),
        };
        const deltaY = frame % 120 < 60 ? -30 : 30;
        element.dispatchEvent(
          zooms
            ? new WheelEvent('wheel', { ...place, deltaY })
            : new PointerEvent('pointermove', { ...place, pointerId: 1 }),
        );
        end = await nextFrame();
        seen.add(`${element.dataset.originX} ${element.dataset.scale}`);
      }
      return { rate: (frames * 1000) / (end - start), views: seen.size };
    },
    { middle, frames: FRAMES, zooms: gesture === 'zoom' },
  );
  // The gesture must have done something, or the figure would be that of an idle window.
  if (gesture === 'paint') await expect(page.getByTestId('save-status')).toHaveText('Unsaved changes');
  else expect(views).toBeGreaterThan(FRAMES / 4);
  if (gesture !== 'zoom') await page.mouse.up({ button });
  if (gesture === 'paint') await page.keyboard.press('Control+z');
  return rate;
}

for (const kind of ['square', 'hex'] as const) {
  test(`frames on a 128×128 ${kind} map`, async ({ launch }) => {
    const map = await openLargeMap(launch, kind);
    const measure = async (name: string, gesture: 'paint' | 'pan' | 'zoom') => {
      await map.painted();
      await expect(map.author.problems).toHaveAttribute('aria-busy', 'false');
      report(`${name}, ${kind}`, await framesASecond(map, gesture), 'frames/s', SMOOTH);
    };
    await measure('Painting with the whole map in sight', 'paint');
    await measure('Zooming', 'zoom');
    await map.keys('0', ...Array(7).fill('+'));
    await measure('Painting close up', 'paint');
    await measure('Panning close up', 'pan');
  });
}
