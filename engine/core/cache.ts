/**
 * Remembers the results of a function of a small whole number, forgetting the oldest once `capacity` are held.
 * They lie in a list as long as the largest key, which is read several times faster than a Map.
 */
export function boundedCache<Value>(
  capacity: number,
  compute: (key: number) => Value,
): (key: number) => Value {
  const held: (Value | undefined)[] = [];
  const ring: number[] = [];
  let oldest = 0;
  const remember = (key: number): Value => {
    const value = compute(key);
    if (ring.length === capacity) held[ring[oldest]] = undefined;
    ring[oldest] = key;
    oldest = (oldest + 1) % capacity;
    while (held.length < key) held.push(undefined);
    return (held[key] = value);
  };
  return (key) => held[key] ?? remember(key);
}
