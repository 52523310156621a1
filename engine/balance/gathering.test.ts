import { expect, test } from 'vitest';
import type { Notebook } from './crew';
import { gather, type Gathering } from './gathering';
import { formulaCrew } from './testing/formula-crew';

const { crew } = formulaCrew(3, () => 0);
const numbers = (first: number, end: number): number[] =>
  Array.from({ length: end - first }, (_, at) => first + at);

/** Lists the numbers of its games. A batch that holds the game `late` comes back after the others. */
function listing(late = -1): Gathering<number[], number[]> & { played: number[] } {
  const played: number[] = [];
  return {
    played,
    async play(first, end) {
      if (first <= late && late < end) for (let turn = 0; turn < 100; turn++) await Promise.resolve();
      played.push(...numbers(first, end));
      return numbers(first, end);
    },
    add: (a, b) => [...a, ...b],
    write: (sum) => sum,
  };
}

test('batches are added in order, whichever ends first', async () => {
  const gathering = listing(0);
  expect(await gather(gathering, 50, { crew })).toEqual(numbers(0, 50));
  expect(gathering.played[0]).not.toBe(0);
});

test('after a stop, a notebook lets it go on without playing a game twice', async () => {
  const [gathering, signal] = [listing(), { aborted: false }];
  const notebook: Notebook = { games: 0 };
  const early = await gather(gathering, 500, { crew, signal, notebook }, () => (signal.aborted = true));
  expect(early!.length).toBeLessThan(500);
  expect(await gather(gathering, 500, { crew, notebook })).toEqual(numbers(0, 500));
  expect(gathering.played).toHaveLength(500);
});
