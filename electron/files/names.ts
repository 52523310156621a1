import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { firstFree } from '../../engine/editing/ids';

/** A name that every system takes, from any text. `noun` stands in, or in front, where the text alone will not do. */
export function plainFileName(name: string, noun: string): string {
  const plain = name.replace(/[\p{Cc}<>:"/\\|?*\s]+/gu, ' ').replace(/^[. ]+/, '');
  const short = [...plain]
    .slice(0, 60)
    .join('')
    .replace(/[. ]+$/, '');
  const isDeviceOnWindows = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(short);
  return short === '' || isDeviceOnWindows ? `${noun} ${short}`.trim() : short;
}

/** A path in a folder that nothing has yet. */
export function freePathIn(folder: string, name: string): string {
  return join(
    folder,
    firstFree(plainFileName(name, 'episode'), (each) => existsSync(join(folder, each))),
  );
}

/** The time now, as part of a file name. */
export function timeStamp(): string {
  return new Date().toISOString().replace(/[:.]/g, '-');
}
