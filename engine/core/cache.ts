/** Remembers the results of a function of a number, forgetting the oldest once `capacity` are held. */
export function boundedCache<Value>(
  capacity: number,
  compute: (key: number) => Value,
): (key: number) => Value {
  const held = new Map<number, Value>();
  return (key) => {
    let value = held.get(key);
    if (value === undefined) {
      if (held.size >= capacity) held.delete(held.keys().next().value!);
      value = compute(key);
      held.set(key, value);
    }
    return value;
  };
}
