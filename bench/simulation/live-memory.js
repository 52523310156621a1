// Loaded ahead of a command. As that ends, this writes the most bytes that outlived a collection to standard error.
import { writeSync } from 'node:fs';

let most = 0;

function weigh() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  most = Math.max(most, heapUsed + arrayBuffers);
}

setInterval(weigh, 1000).unref();
process.on('exit', () => writeSync(2, String(most)));
