import { describe, expect, test } from 'vitest';
import { error } from '../../engine/core/problems';
import { runFirst } from '../support/series';
import { READERS } from './series';
import { verdictOn } from './verdict';

test.each(READERS)('a mutated $name input gives a result or a located message', async (series) => {
  expect(Object.keys(await runFirst(20, series))).toEqual(expect.arrayContaining(['read', 'refused']));
});

describe('the verdict does not pass', () => {
  test.each([
    ['silence', []],
    ['a message with no place', [error('syntax', '', 'Something is wrong.')]],
    ['a value with no place', [error('tiled-field', '', '“x” is not a usable number.')]],
    ['damage with no place', [error('syntax', '', 'The file is damaged.')]],
    ['a garbled message', [error('invalid-value', '/id', 'The id cannot be undefined.')]],
    ['a caught exception', [error('unreadable', '/id', 'The file cannot be read: bad length.')]],
  ])('%s', (_, problems) => expect(() => verdictOn({ problems })).toThrow());
});
