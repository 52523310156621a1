import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatReference, PAGE, readSchemas } from './format-reference.js';

const page = formatReference(readSchemas());

test('the format reference is up to date: if not, run “npm run reference”', () => {
  expect(readFileSync(PAGE, 'utf8').replaceAll('\r\n', '\n')).toBe(page);
});

test('it has a row for every field of every schema', () => {
  let fields = 0;
  JSON.stringify(readSchemas(), (key, value) => {
    if (key === 'properties') fields += Object.keys(value).length;
    return value;
  });
  const rows = page
    .split('\n')
    .filter((line) => /^\| +(\| )?(\*\*)?`/.test(line) && !line.includes('| Meaning |'));
  expect(rows).toHaveLength(fields);
  expect(page).not.toContain('undefined');
});

test('a row gives the type, range, default and meaning', () => {
  const size = { type: 'integer', minimum: 1, maximum: 6, default: 2, description: 'Dice | cards.' };
  const bag = { type: 'object', required: ['size'], properties: { size } };
  expect(formatReference([{ $id: 'toy', properties: { bags: { type: 'array', items: bag } } }])).toContain(
    '| **`bags[].size`** | whole number, 1 to 6 | `2` | Dice \\| cards. |',
  );
});
