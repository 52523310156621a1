// The Electron process that the command line starts for an export. It has no display, and ends when it has answered.
import { app } from 'electron';
import { ProblemError } from '../../engine/core/problems';
import { findPicture } from '../files/art';
import { openContainer } from '../files/container';
import { causeOf } from '../files/failures';
import { Writer } from '../files/writer';
import { confineEveryPage, confineSession } from '../main/confinement';
import { registerScheme, serveApp } from '../main/protocol';
import type { ExportControls } from './export-task';
import type { ExporterMessage, ExporterOrder } from './exporter-protocol';
import { runExport } from './run';

const cancelling = new AbortController();
let isWorking = false;

function tell(message: ExporterMessage): Promise<void> {
  return new Promise((resolve) => (process.connected ? process.send!(message, () => resolve()) : resolve()));
}

async function carryOut({ task, episodePaths }: ExporterOrder): Promise<ExporterMessage> {
  await app.whenReady();
  confineSession();
  serveApp({
    episodes: async (id, path) => findPicture(await openContainer(episodePaths[id]), path),
    drafts: async () => ({ fault: 'belongs to no known episode' }),
  });
  try {
    const controls: ExportControls = {
      signal: cancelling.signal,
      onprogress: (progress) => void tell({ kind: 'progress', progress }),
    };
    return { kind: 'done', result: await runExport(task, new Writer(), controls) };
  } catch (thrown) {
    return thrown instanceof ProblemError
      ? { kind: 'refused', problems: thrown.problems }
      : { kind: 'failed', cause: causeOf(thrown) };
  }
}

// The pages make much that dies young, and collect it less often with more room.
app.commandLine.appendSwitch('js-flags', '--min-semi-space-size=32');
registerScheme();
confineEveryPage();
app.on('window-all-closed', () => {});
process.on('disconnect', () => (isWorking ? cancelling.abort() : app.exit(0)));
process.once('message', async (order: ExporterOrder) => {
  isWorking = true;
  process.on('message', () => cancelling.abort());
  await tell(await carryOut(order));
  app.exit(0);
});
void tell({ kind: 'ready' });
