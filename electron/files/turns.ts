/** Runs pieces of work one after another. One that fails does not stop the next. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();

  take<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.last.then(work);
    this.last = result.catch(() => {});
    return result;
  }
}
