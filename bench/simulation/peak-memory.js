// Loaded ahead of a command. As that ends, this writes the most kilobytes that it ever held to standard error.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) process.on('exit', () => writeSync(2, String(process.resourceUsage().maxRSS)));
