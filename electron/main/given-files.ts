import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A file manager may name a file by its URL. One that names no local file is left to be reported as missing. */
function pathOf(argument: string): string {
  try {
    return fileURLToPath(argument);
  } catch {
    return resolve(argument);
  }
}

/** The files on Electron's command line. Unpackaged, its first argument is the app itself. */
export function filesGiven(argv: string[], isUnpackaged: boolean): string[] {
  return argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    .slice(isUnpackaged ? 1 : 0)
    .map(pathOf);
}
