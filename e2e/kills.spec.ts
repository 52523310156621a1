// The quick version of `npm run soak -- kills`.
import { Ordeal } from '../soak/kills/ordeal';
import { expect, test } from './app';

test('a kill inside an autosave, a save or an install loses nothing and leaves nothing', async ({
  scratch,
}) => {
  const ordeal = new Ordeal(scratch);
  try {
    const verdicts = [];
    for (const number of [2, 24, 27]) verdicts.push(await ordeal.kill(number));
    await ordeal.recover();
    expect(verdicts.map(({ chore }) => chore)).toEqual(['autosave', 'episode', 'install']);
    expect(verdicts[0].wasInsideWrite).toBe(true);
  } finally {
    await ordeal.end();
  }
});

test('the ordeal catches an app that writes over its autosave in place @long', async ({ scratch }) => {
  const ordeal = new Ordeal(scratch, true);
  const killAutosaves = async () => {
    for (let round = 0; round < 4; round++) for (const nth of [0, 1, 2]) await ordeal.kill(20 * round + nth);
  };
  try {
    await expect(killAutosaves()).rejects.toThrow('autosave: the file is torn');
  } finally {
    await ordeal.end();
  }
});
