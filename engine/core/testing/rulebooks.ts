import type { Block, Passage, Rulebook } from '../rulebook';

const blocksOf = (book: Rulebook): Block[] => book.chapters.flatMap(({ blocks }) => blocks);

export function entriesOf(book: Rulebook): Extract<Block, { kind: 'glossary' }>['entries'] {
  return blocksOf(book).flatMap((block) => (block.kind === 'glossary' ? block.entries : []));
}

export function passagesOf(book: Rulebook): Passage[] {
  return [
    ...blocksOf(book).flatMap((block) =>
      block.kind === 'paragraph' ? block.passages : block.kind === 'list' ? block.items.flat() : [],
    ),
    ...entriesOf(book).flatMap(({ passages }) => passages),
  ];
}
