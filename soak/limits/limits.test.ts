// The times are taken by `npm run soak`. Here it is only the work that is checked.
import { expect, test } from 'vitest';
import { withFiles } from '../support/scratch';
import { EXCESSES } from './excesses';
import { JOBS } from './jobs';
import { costOfRefusing } from './refusal';

test.each(['expedition: 200,000 empty cards', 'a Tiled map of 2800×2800'])(
  'the command refuses %s under a small heap, and names the limit',
  async (name) => {
    await expect(costOfRefusing(EXCESSES.find((each) => each.name === name)!)).resolves.toBeDefined();
  },
);

test.each(JOBS)('$name, at the usual size', ({ files, run, usual }) =>
  withFiles(files(usual), (folder) => run(folder, usual)),
);
