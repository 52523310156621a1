const RUNS = 5;

export async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median of five for each measurement. They take turns, so that a slow minute of the machine's slows them all alike. */
export async function medians(...measurements: (() => Promise<number>)[]): Promise<number[]> {
  const values = measurements.map((): number[] => []);
  for (let turn = 0; turn < RUNS; turn++)
    for (const [index, measure] of measurements.entries()) values[index].push(await measure());
  return values.map(median);
}
