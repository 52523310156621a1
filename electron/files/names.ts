import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { firstFree } from '../../engine/editing/ids';

/** A file's name may have 255 bytes, and needs room for its ending and for its temporary twin's. */
const LONGEST = { characters: 60, bytes: 180 };

/** A name that every system takes, from any text. `noun` stands in, or in front, where the text alone will not do. */
export function plainFileName(name: string, noun: string): string {
  // A mark that turns the writing round would show the file's ending backwards.
  const plain = name.replace(/[\p{Cc}\p{Bidi_Control}<>:"/\\|?*\s]+/gu, ' ').replace(/^[. ]+/, '');
  const characters = [...plain].slice(0, LONGEST.characters);
  while (Buffer.byteLength(characters.join('')) > LONGEST.bytes) characters.pop();
  const short = characters.join('').replace(/[. ]+$/, '');
  const isDeviceOnWindows = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i.test(short);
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
