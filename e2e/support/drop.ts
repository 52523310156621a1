import type { App } from '../app';

/** Drops a real file on the window, as the desktop would. */
export async function dropFile({ page }: App, path: string, at = { x: 640, y: 20 }): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, ...at, data });
  await session.detach();
}
