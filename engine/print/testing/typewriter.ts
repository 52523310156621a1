import { isText, textOf } from '../booklet/items';
import { LEADING, type Ruler } from '../booklet/pagination';

/** A ruler for tests, to which every letter is 0.45 em wide: a little wider than the real type. */
export const typewriter: Ruler = (item, width, typeSize) => {
  const letters = isText(item) ? textOf(item).length + (item.term?.length ?? 0) : 1;
  return Math.ceil((letters * 0.45 * typeSize) / width) * LEADING * typeSize;
};
