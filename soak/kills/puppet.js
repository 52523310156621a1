// Starts the built app as it is, with strings attached: the test calls the bridge from the page, answers the
// dialogs, and says when to die. The page itself is an empty one, which makes a start several times cheaper.
import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { BrowserWindow, dialog } from 'electron';

const PAGE = 'app://portal-tales/';
const EMPTY_PAGE = `${PAGE}emblems/index.json`;

let chosenPath;
let page;
/** `steps` counts down the operations that change the disk. */
let doom = { steps: Infinity, microseconds: 0 };

/** The fatal operation is under way in another thread while this one waits, so the kill can cut it short. */
function count(owner, names) {
  for (const name of names) {
    const real = owner[name];
    owner[name] = function (...args) {
      const result = real.apply(this, args);
      if (--doom.steps > 0) return result;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, doom.microseconds / 1000);
      return process.kill(process.pid, 'SIGKILL');
    };
  }
}

const anyFile = await fs.open(import.meta.filename);
count(Object.getPrototypeOf(anyFile), ['writeFile', 'sync']);
await anyFile.close();
count(fs, ['open', 'writeFile', 'rename', 'rm']);

/** As a careless program saves: over the old file, a half at a time. */
async function copyOver(from, to) {
  const bytes = await fs.readFile(from);
  const file = await fs.open(to, 'w');
  for (const half of [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)])
    await file.writeFile(half);
  await file.close();
  await fs.rm(from);
}

const { rename } = fs;
fs.rename = (from, to) => (doom.isCareless ? copyOver : rename)(from, to);
syncBuiltinESMExports();

Object.assign(dialog, {
  showOpenDialog: async () => ({ canceled: false, filePaths: [chosenPath] }),
  showSaveDialog: async () => ({ canceled: false, filePath: chosenPath }),
  showMessageBox: async () => ({ response: 0 }),
});

const { loadURL } = BrowserWindow.prototype;
BrowserWindow.prototype.loadURL = async function (url) {
  if (url !== PAGE) return loadURL.call(this, url);
  page = this.webContents;
  await loadURL.call(this, EMPTY_PAGE);
  process.send({});
};

process.on('disconnect', () => process.exit(1));
process.on('message', async (order) => {
  doom = order.doom ?? doom;
  chosenPath = order.choose;
  try {
    process.send({ value: order.script && (await page.executeJavaScript(order.script)) });
  } catch (thrown) {
    process.send({ failure: String(thrown) });
  }
});

await import('../../dist/electron/main.js');
