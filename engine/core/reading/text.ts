import { type Checked, error, warning } from '../problems';

/** JSON and CSV open with an ASCII character, so UTF-16 without a byte-order mark shows by its zero byte. */
export function unicodeEncodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** From 1. What was not found, at -1, is on the first. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** Reads text in whichever encoding a person's editor saved it. */
export function decodeText(bytes: Uint8Array): Checked<string> {
  const encoding = unicodeEncodingOf(bytes);
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // The decoder drops one byte-order mark, and some tools add a second.
    return { value: text.replace(/^\uFEFF+/, ''), problems: [] };
  } catch {
    if (encoding !== 'utf-8' || bytes[0] === 0xef) {
      const mended = new TextDecoder(encoding).decode(bytes);
      const line = lineAt(mended, mended.indexOf('\uFFFD'));
      const message = `The file starts as ${encoding.toUpperCase()} text, but line ${line} is damaged or in another encoding. Save it again as UTF-8.`;
      return { problems: [error('encoding', '', message)] };
    }
    // Without `stream`, some releases of Node take Windows-1252 for Latin-1, and lose € and curly quotes.
    const text = new TextDecoder('windows-1252').decode(bytes, { stream: true });
    const message =
      'The file is not UTF-8, so it was read as Windows-1252. If accented letters look wrong, save it as UTF-8.';
    return { value: text, problems: [warning('encoding', '', message)] };
  }
}
