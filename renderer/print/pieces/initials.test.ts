import { expect, test } from 'vitest';
import { initialsOf } from './initials';

test.each([
  ['Hail & Sons', 'H. S.'],
  ['Дракон Δράκος of the North', 'Д. Δ. o.'],
  ['E\u0301tienne', 'E\u0301.'],
  ['???', '?.'],
])('%s is %s', (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});
