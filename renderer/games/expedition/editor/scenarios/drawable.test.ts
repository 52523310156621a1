import { expect, test } from 'vitest';
import { drawable } from './drawable';

const map = { id: 'draft', name: '', grid: 'square' as const };

test('a preview shows what it can of an unfinished map', () => {
  const tokens = ['b1', 'z9', 'nowhere'].map((at) => ({ at, kind: 'ruin' as const }));
  const shown = drawable({
    ...map,
    rows: ['S.x', '', '.T'],
    tokens,
    links: [
      ['a1', 'a1'],
      ['a1', 'd1'],
      ['a1', 'b3'],
    ],
  });
  expect(shown).toMatchObject({ rows: ['S.#', '###', '.T#'], tokens: [{ at: 'b1' }], links: [['a1', 'b3']] });
  expect(drawable({ ...map, rows: [''] }).rows).toEqual(['#']);
  expect(drawable({ ...map, rows: ['.'.repeat(500)] }).rows[0]).toHaveLength(128);
});
