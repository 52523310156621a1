/** Keeps the values that were asked for last. */
export class Recent<Value> {
  private readonly held = new Map<string, Value>();

  constructor(private readonly capacity: number) {}

  get(key: string): Value | undefined {
    const value = this.held.get(key);
    return value === undefined ? undefined : this.set(key, value);
  }

  set(key: string, value: Value): Value {
    this.held.delete(key);
    if (this.held.size >= this.capacity) this.held.delete(this.held.keys().next().value!);
    this.held.set(key, value);
    return value;
  }
}
