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
