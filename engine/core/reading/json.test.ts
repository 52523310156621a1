import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readJson } from './json';
import { LIMITS } from '../limits';

const read = (text: string) => readJson(Buffer.from(text));
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('JSON as people save it', () => {
  const value = { title: 'Zażółć Дракон 🐉', rows: [1, 2] };
  const text = JSON.stringify(value, null, 2);

  test.each([
    ['a byte-order mark', Buffer.from(`\uFEFF${text}`)],
    ['two byte-order marks', Buffer.from(`\uFEFF\uFEFF${text}`)],
    ['UTF-16 LE', utf16(`\uFEFF${text}`)],
    ['UTF-16 BE', utf16(`\uFEFF${text}`).swap16()],
    ['unmarked UTF-16 LE', utf16(text)],
    ['unmarked UTF-16 BE', utf16(text).swap16()],
    ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['comments', Buffer.from(`// mine\n${text.replace('[', '[ /* rows */')}`)],
    ['trailing commas', Buffer.from(text.replace('2\n  ]', '2,\n  ],'))],
  ])('reads the same with %s', (_name, bytes) => {
    expect(readJson(bytes)).toEqual({ value, problems: [] });
  });

  test('falls back to Windows-1252, and says so', () => {
    const { value, problems } = readJson(Buffer.from('["caf\xe9 \x80 \x93x\x94"]', 'latin1'));
    expect(value).toEqual(['café € “x”']);
    expect(problems).toMatchObject([{ severity: 'warning', code: 'encoding' }]);
  });

  test('does not guess at damaged UTF-16', () => {
    expect(readJson(utf16(`\uFEFF${text}`).subarray(0, -1)).problems).toMatchObject([
      { severity: 'error', code: 'encoding' },
    ]);
  });

  test('names the line at which the encoding changes', () => {
    const { problems } = readJson(Buffer.from('\xef\xbb\xbf[\n"tea",\n"caf\xe9"]', 'latin1'));
    expect(problems[0].message).toContain('line 3 is damaged or in another encoding');
  });

  test('agrees with JSON.parse', () => {
    const withoutPrototypes = fc.json({ maxDepth: 6 }).filter((json) => !json.includes('__proto__'));
    fc.assert(
      fc.property(withoutPrototypes, (json) => void expect(read(json).value).toEqual(JSON.parse(json))),
    );
  });
});

describe('faults', () => {
  test.each([
    ['{\n  "a": 1\n  "b": 2\n}', /Line 3, column 3.*comma/],
    ['{\r\n  "a": “x”\r\n}', /Line 2, column 8.*straight double quotation/],
    ['{"a": "art\\wolf.png"}', /Line 1, column 7.*backslash/],
    ['{"a": [1, 2]', /end of the file.*closing }/],
    ['{"a":\u00a01}', /column 6.*no-break/],
    ['```json\n{}\n```', /Line 1.*Markdown fence/],
    ['{"a": NaN}', /“NaN”.*write a number/],
    ['{} {}', /column 4.*goes on/],
    [' \n', /empty/],
  ])('%j is located and explained', (text, message) => {
    expect(read(text)).toEqual({
      problems: [{ severity: 'error', code: 'syntax', path: '', message: expect.stringMatching(message) }],
    });
  });

  test('a field given twice warns, and the last counts', () => {
    expect(read('{"a": [{"b": 1, "b": 2}]}')).toMatchObject({
      value: { a: [{ b: 2 }] },
      problems: [{ severity: 'warning', code: 'duplicate-field', path: '/a/0/b' }],
    });
  });

  test('__proto__ changes no prototype', () => {
    const { value, problems } = read('{"__proto__": {"format": 1}, "a": 1}');
    expect(Object.getPrototypeOf(value)).toBe(Object.prototype);
    expect(Object.entries(value as object)).toEqual([['a', 1]]);
    expect(problems).toMatchObject([{ severity: 'warning', path: '/__proto__' }]);
  });

  test('nesting is refused just past its limit, however deep it goes', () => {
    const nested = (depth: number) => read('['.repeat(depth) + ']'.repeat(depth));
    expect(nested(LIMITS.nesting).problems).toEqual([]);
    for (const depth of [LIMITS.nesting + 1, 1_000_000]) {
      expect(nested(depth).problems).toMatchObject([
        { code: 'limit', message: expect.stringContaining('64') },
      ]);
    }
  });

  test('size is refused by name', () => {
    expect(readJson(new Uint8Array(LIMITS.jsonBytes + 1)).problems).toMatchObject([
      { code: 'limit', message: expect.stringContaining('16 MB') },
    ]);
  });

  test('any bytes give either a value or an error', () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => {
        const { value, problems } = readJson(bytes);
        expect(problems.some(({ severity }) => severity === 'error')).toBe(value === undefined);
      }),
    );
  });
});
