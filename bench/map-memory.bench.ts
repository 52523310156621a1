import { expect, test } from '../e2e/app';
import type { MapEditor } from '../e2e/support/map-editor';
import { report } from './figures';
import { openLargeMap } from './large-map';

const WARM_UP = 1000;
const EDITS = 5000;
const MEGABYTE = 1024 * 1024;

/** Paints a cell and erases it again, all over the map. Each click is an edit, and a step of undo. */
async function edit(map: MapEditor, edits: number): Promise<void> {
  const [first, last] = await map.pointsOf(['c3', 'ds123']);
  await map.canvas.evaluate(
    async (element, { first, last, edits }) => {
      for (let click = 0; click < edits; click++) {
        const visit = click >> 1;
        // The middles of the 31×31 blocks between the roads.
        const clientX = first.x + ((last.x - first.x) * ((visit * 7) % 31)) / 30;
        const clientY = first.y + ((last.y - first.y) * (Math.floor(visit / 31) % 31)) / 30;
        for (const type of ['pointerdown', 'pointerup'])
          element.dispatchEvent(
            new PointerEvent(type, { clientX, clientY, pointerId: 1, button: click % 2 ? 2 : 0 }),
          );
        await (click % 5 === 0 ? new Promise(requestAnimationFrame) : undefined);
      }
    },
    { first, last, edits },
  );
  await map.painted();
}

async function megabytesHeld({ page, author }: MapEditor): Promise<{ heap: number; process: number }> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  const kilobytes = await author.app.electron.evaluate(
    ({ app }) => app.getAppMetrics().find(({ type }) => type === 'Tab')!.memory.workingSetSize,
  );
  return { heap: usedSize / MEGABYTE, process: kilobytes / 1024 };
}

function undo({ page }: MapEditor, steps: number): Promise<void> {
  return page.evaluate((count) => {
    for (let step = 0; step < count; step++)
      dispatchEvent(new KeyboardEvent('keydown', { key: 'z', ctrlKey: true }));
  }, steps);
}

test('memory through 5,000 edits of a 128×128 map', async ({ launch }) => {
  const map = await openLargeMap(launch, 'square');
  await map.point('c3');
  await edit(map, WARM_UP);
  const before = await megabytesHeld(map);
  await edit(map, EDITS);
  const after = await megabytesHeld(map);
  report('Growth of the heap through 5,000 edits', after.heap - before.heap, 'MB', { atMost: 8 });
  report('Growth of the window’s process', after.process - before.process, 'MB', { atMost: 40 });

  // Every click was an edit, and none has been forgotten to save memory.
  await undo(map, WARM_UP + EDITS - 1);
  await expect(map.author.status).toHaveText('Unsaved changes');
  await undo(map, 1);
  await expect(map.author.status).toHaveText('Saved');
});
