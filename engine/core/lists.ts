/** `Map.groupBy`, which the oldest Node that we support lacks. */
export function groupedBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)!.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** One item for each key: the last that has it, in the place of the first. */
export function distinctBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** The first of the items that score highest. */
export function bestBy<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  const scores = items.map((item) => scoreOf(item));
  return items[scores.reduce((best, score, index) => (score > scores[best] ? index : best), 0)];
}

/** Empty for a length below zero. */
export function times<Item>(length: number, make: (nth: number) => Item): Item[] {
  return Array.from({ length }, (_, nth) => make(nth));
}
