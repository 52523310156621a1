// Everything that is printed passes through here, so that an author's text can never command the terminal.
import { stripVTControlCharacters } from 'node:util';
import { causeOf, codeOf } from '../files/failures';
import { EXIT } from './failure';

/** Control characters, line separators, and the marks that reorder the text around them. */
const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export function harmless(line: string): string {
  return stripVTControlCharacters(line)
    .replace(/[\t\r\n]+/g, ' ')
    .replace(CONTROLS, '');
}

function asText(lines: readonly string[]): string {
  return lines.map((line) => `${harmless(line)}\n`).join('');
}

export function print(lines: readonly string[]): void {
  process.stdout.write(asText(lines));
}

/** Of a terminal, with what has scrolled out of sight. */
export function clearScreen(): void {
  process.stdout.write('\x1b[H\x1b[2J\x1b[3J');
}

export function complain(lines: readonly string[]): void {
  process.stderr.write(asText(lines));
}

/** On one line. Controls are escaped instead of dropped, so a program gets the text as it was written. */
export function printJson(value: unknown): void {
  const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(`${JSON.stringify(value).replace(CONTROLS, escaped)}\n`);
}

/** A reader that has seen enough, as `head` soon has, is no failure. A full disk is one. */
export function guardOutput(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', (thrown) => {
    if (codeOf(thrown) === 'EPIPE') process.exit();
    complain([`The output could not be written: ${causeOf(thrown)}.`]);
    process.exit(EXIT.machineFailed);
  });
}
