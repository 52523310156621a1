// Cuts a cell's text into phrases, and a phrase into words. What is in brackets or quotation marks stays whole.
import { LIMITS } from '../../../core/limits';
import { shown } from '../../../core/schema';
import { BadCell } from '../sheet';

/** Each bracket opens a list and its entry. */
const DEEPEST = LIMITS.nesting / 2;
const MARKS = /["“„][^"“”]*["“”]|[()]/g;

export const isInBrackets = (word = ''): boolean => word.startsWith('(');
export const isQuoted = (word = ''): boolean => /^["“„].*["“”]$/s.test(word);

/** Where the brackets or the quotation that open at `start` end. */
function endOfEnclosure(text: string, start: number): number {
  const marks = new RegExp(MARKS);
  marks.lastIndex = start;
  let depth = 0;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    depth += Number(mark[0] === '(') - Number(mark[0] === ')');
    if (depth > DEEPEST) throw new BadCell(`Its brackets are nested deeper than the limit of ${DEEPEST}.`);
    if (depth === 0) return marks.lastIndex;
    if (depth < 0)
      throw new BadCell(`A bracket is closed that was not opened, after ${shown(text.slice(0, start))}.`);
  }
  throw new BadCell(`A bracket or a quotation is not closed: ${shown(text.slice(start))}.`);
}

/** Where the phrase that begins at `start` ends. A comma before a digit is part of a number. */
export function endOfPhrase(text: string, start: number): number {
  const stops = /[;\n()"“„]|,(?!\d)/g;
  stops.lastIndex = start;
  for (let stop = stops.exec(text); stop; stop = stops.exec(text)) {
    if (';\n,'.includes(stop[0])) return stop.index;
    stops.lastIndex = endOfEnclosure(text, stop.index);
  }
  return text.length;
}

function plainWords(text: string): string[] {
  return text
    .toLowerCase()
    .replace(/([+−–-])\s+(?=\d)/g, '$1')
    .replace(/(?<=[a-z])(?=[+−–-]\d)/g, ' ')
    .replace(/\.$/, '')
    .split(/[\s:]+/)
    .filter(Boolean);
}

export function wordsIn(phrase: string): string[] {
  const words: string[] = [];
  for (let rest = phrase; rest !== '';) {
    const start = rest.search(/[()"“„]/);
    if (start < 0) return words.concat(plainWords(rest));
    const end = endOfEnclosure(rest, start);
    for (const word of [...plainWords(rest.slice(0, start)), rest.slice(start, end)]) words.push(word);
    rest = rest.slice(end);
  }
  return words;
}
