const MOST = 3;

/** "Mrs Oddie" as "M. O.", for a piece too small for the whole name. */
export function initialsOf(name: string): string {
  const words = name.match(/[\p{L}\p{N}]\S*/gu) ?? [name];
  const letters = new Intl.Segmenter();
  return words
    .slice(0, MOST)
    .map((word) => `${letters.segment(word).containing(0)?.segment ?? ''}.`)
    .join(' ');
}
