// Breaking a text between one column and the next.
import type { Passage } from '../../core/rulebook';
import { type TextItem, textOf } from './items';

/** No column holds this many characters, so a break is never sought further on. */
const FURTHEST_BREAK = 20_000;
/** A longer run without a space is Chinese, say, and may break anywhere. */
const LONGEST_WORD = 30;

const graphemes = new Intl.Segmenter();

function breaksIn(text: string): number[] {
  return [...text.slice(0, FURTHEST_BREAK).matchAll(/\S+/g)]
    .flatMap(({ 0: word, index: start }) =>
      word.length > LONGEST_WORD ? Array.from(graphemes.segment(word), ({ index }) => start + index) : start,
    )
    .filter((offset) => offset > 0);
}

function between(passages: Passage[], from: number, to: number): Passage[] {
  let end = -1;
  return passages.flatMap((passage) => {
    const start = end + 1;
    end = start + passage.text.length;
    const text = passage.text.slice(Math.max(0, from - start), Math.max(0, to - start)).trim();
    return text ? { ...passage, text } : [];
  });
}

/** The longest beginning that fits and what is left, or null if not even a word fits. */
export function split(item: TextItem, fits: (head: TextItem) => boolean): [TextItem, TextItem] | null {
  const breaks = breaksIn(textOf(item));
  const headTo = (offset: number): TextItem => {
    const passages = between(item.passages, 0, offset);
    const last = passages.length - 1;
    return {
      ...item,
      passages,
      breaksOff: passages[last]?.text !== item.passages[last]?.text,
      leadsOn: false,
    };
  };
  let [fitting, failing] = [-1, breaks.length];
  while (failing - fitting > 1) {
    const middle = (fitting + failing) >> 1;
    if (fits(headTo(breaks[middle]))) fitting = middle;
    else failing = middle;
  }
  if (fitting < 0) return null;
  const passages = between(item.passages, breaks[fitting], Infinity);
  return [headTo(breaks[fitting]), { kind: item.kind, passages, isContinued: true, leadsOn: item.leadsOn }];
}
