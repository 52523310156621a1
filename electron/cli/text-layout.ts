// Lays text out for a terminal of 100 columns. An author's text is made harmless first, so that it is measured as shown.
import { harmless } from './terminal';

export const LINE_WIDTH = 100;
const GAP = '  ';
const WIDEST_CELL = 56;

const segmenter = new Intl.Segmenter();
const DOUBLE_WIDTH = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60]|\ufe0f/u;
const PLAIN = /^[ -~±–−’█▏]*$/;

const lettersOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);

function widthOf(text: string): number {
  if (PLAIN.test(text)) return text.length;
  return lettersOf(text).reduce((sum, letter) => sum + (DOUBLE_WIDTH.test(letter) ? 2 : 1), 0);
}

function clipped(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let room = width - 1;
  return `${lettersOf(text)
    .filter((letter) => (room -= widthOf(letter)) >= 0)
    .join('')}…`;
}

/** An author's text, cut to a width. */
export const fitted = (text: string, width: number): string => clipped(harmless(text), width);

/** Breaks a paragraph into lines. Those after the first are indented as far as `lead` reaches. */
export function wrapped(text: string, lead = ''): string[] {
  const room = LINE_WIDTH - lead.length;
  const lines: string[] = [];
  for (const word of harmless(text).split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= room) lines[lines.length - 1] = longer;
    else lines.push(clipped(word, room));
  }
  return lines.map((line, index) => (index === 0 ? lead : ' '.repeat(lead.length)) + line);
}

export interface TextColumn {
  cells: string[];
  align: 'left' | 'right';
}

function padded({ cells, align }: TextColumn): string[] {
  const texts = cells.map((cell) => clipped(harmless(cell), WIDEST_CELL));
  const width = texts.reduce((widest, text) => Math.max(widest, widthOf(text)), 0);
  return texts.map((text) => {
    const padding = ' '.repeat(width - widthOf(text));
    return align === 'left' ? text + padding : padding + text;
  });
}

/** Sets columns side by side. Those that do not fit go on below, beside the first column again. */
export function sideBySide(columns: TextColumn[]): string[] {
  const [names, ...others] = columns.map(padded);
  const blocks = [names];
  for (const column of others) {
    const last = blocks[blocks.length - 1];
    const fits = widthOf(last[0] + GAP + column[0]) <= LINE_WIDTH;
    const joined = (fits ? last : names).map((line, row) => line + GAP + column[row]);
    blocks[blocks.length - Number(fits)] = joined;
  }
  return blocks.flatMap((lines, index) => [
    ...(index > 0 ? [''] : []),
    ...lines.map((line) => line.trimEnd()),
  ]);
}

/** Sets pictures of one height beside each other, as many as fit, and the rest below. An author's text in them must be `fitted`. */
export function abreast(pictures: readonly string[][]): string[] {
  const width = Math.max(...pictures.flat().map(widthOf)) + GAP.length;
  const across = Math.max(1, Math.floor((LINE_WIDTH + GAP.length) / width));
  return pictures.flatMap((first, index) => {
    if (index % across > 0) return [];
    const shelf = pictures.slice(index, index + across);
    const lines = first.map((_, row) =>
      shelf
        .map((picture) => picture[row] + ' '.repeat(width - widthOf(picture[row])))
        .join('')
        .trimEnd(),
    );
    return index > 0 ? ['', ...lines] : lines;
  });
}
