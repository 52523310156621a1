import { describe, expect, test } from 'vitest';
import { EPISODE, imported } from './testing/importing';

describe('the way a sheet was saved makes no difference', () => {
  const TABLE = [
    ['name', 'health', 'skill', 'energy', 'description'],
    ['Zoë', '3', '-1', '2', '"€5, or “more”; she says\n""no"""'],
  ];
  const written = (separator = ',', end = '\n', table = TABLE) =>
    table.map((row) => row.join(separator) + end).join('');
  const utf16 = Buffer.from(`\uFEFF${written('\t', '\r\n')}`, 'utf16le');
  const windows = written(';').replace('€', '\x80').replace('“', '\x93').replace('”', '\x94');

  test.each(
    Object.entries({
      plain: written(),
      'Excel’s byte-order mark and CRLF': `\uFEFF${written().replaceAll('\n', '\r\n')}`,
      semicolons: written(';'),
      'semicolons, a byte-order mark and CRLF': `\uFEFF${written(';', '\r\n')}`,
      'accents as characters of their own': written().normalize('NFD'),
      'old Mac line ends': written(',', '\r'),
      'UTF-16 with tabs': utf16,
      'UTF-16, big-endian': Buffer.from(utf16).swap16(),
      'Windows-1252': Buffer.from(windows, 'latin1'),
      'a sep= line': `sep=|\r\n${written('|')}`,
      'a title with commas': `Heroes, old, new, and borrowed\nName\n\n${written(';')}`,
      'empty rows and columns': `,,,\n${written(',,', '\n,,\n\n')}`,
      'spaces after the separators': written(', '),
      'other headings': written(',', '\n', [
        [' NAME', 'Health ', 'skill:', 'Energy', 'Description'],
        TABLE[1],
      ]),
      'a repeated header': written() + written(',', '\n', [TABLE[0]]),
      'other numbers': written(';', '\n', [TABLE[0], ['Zoë', '3,0', '−1', '+2.00', TABLE[1][4]]]),
    }),
  )('%s', (_, file) => {
    const { episode, messages } = imported(file);
    expect(messages).toEqual([]);
    expect(episode.champions.slice(2)).toEqual([
      {
        id: 'zoe',
        name: 'Zoë',
        health: 3,
        skill: -1,
        energy: 2,
        description: '€5, or “more”; she says\n"no"',
      },
    ]);
  });
});

test.each(['reward.gold', 'Reward gold', 'reward_gold', 'rewardGold', 'Gold'])(
  'a column “%s” updates only that field',
  (heading) => {
    const { episode } = imported(`id,${heading}\nWolf,4`, 'opponents');
    expect(episode).toEqual({
      ...EPISODE,
      opponents: [{ ...EPISODE.opponents[0], reward: { gold: 4, odd: 2 } }],
    });
  },
);

test('a row without an id updates its namesake, and an empty cell takes an optional value away', () => {
  const { episode } = imported('id,name,health,epithet\n,Ann,7,');
  expect(episode.champions).toEqual([
    { id: 'ann', name: 'Ann', health: 7, skill: 1, energy: 2, 'x-note': 'mine' },
    EPISODE.champions[1],
  ]);
});

test('ids made from names avoid those of other cards, of later rows and of the rules', () => {
  const rows = [',Wolf', ',Cy', 'cy,Other', ',Minion', ',李', ',王'].map((row) => `${row},1,1,1`);
  const { episode } = imported(['id,name,health,skill,energy', ...rows].join('\n'));
  expect(episode.champions.slice(2).map(({ id }) => id)).toEqual([
    'wolf-2',
    'cy-2',
    'cy',
    'champion-minion',
    'champion',
    'champion-2',
  ]);
});

test('a new card does without texts, effects and a reward, but not without its numbers', () => {
  const none = { text: '', effects: [] };
  expect(imported('name,deck,rating\nFord,Dungeon,8', 'challenges').episode.challenges).toEqual([
    { id: 'ford', name: 'Ford', deck: 'dungeon', rating: 8, text: '', success: none, failure: none },
  ]);
  expect(imported('name,health\nCy,3').messages).toEqual([
    'Row 2: No champion has this id or name, and a new one needs the columns skill and energy.',
  ]);
});

test('every bad cell is named as the spreadsheet shows it, and nothing changes', () => {
  const { episode, messages } = imported(
    [
      'sep=;',
      'My heroes',
      '',
      ';id;name;health;skill;energy;description',
      ';ann;Ann;6;1;2;"Two\nlines"',
      ';bo;Bo;lots;1.5;;#REF!',
      ';wolf;Wolf;100;1;2.000;',
      ';ann;Again;1;1;1;',
      ';no good;Cy;1;1;1;a;b',
    ].join('\n'),
  );
  expect(episode).toBeUndefined();
  expect(messages.filter((message) => message.startsWith('Row'))).toEqual([
    expect.stringContaining('Row 8, column H: “b” lies past the last heading.'),
    'Row 5, column D (health): “lots” is not a whole number from 1 to 99.',
    'Row 5, column E (skill): “1.5” is not a whole number from -12 to 12.',
    'Row 5, column F (energy): It cannot be empty.',
    'Row 5, column G (description): It holds the spreadsheet’s error #REF!',
    'Row 6, column B (id): The opponent “Wolf” has the id “wolf” already.',
    'Row 6, column D (health): “100” is not a whole number from 1 to 99.',
    expect.stringContaining('Row 6, column F (energy): “2.000” could be thousands or decimals.'),
    'Row 7, column B (id): Row 4 is about the same card. Give each its own id.',
    expect.stringContaining('Row 8, column B (id): “no good” does not fit. An id has only'),
  ]);
});

test.each([
  ['', 'The file is empty.'],
  ['hero,hp\nAnn,3', 'No row of headings has “id” or “name”.'],
  ['id,health,Health\nann,1,2', 'Row 1, column C: Column B is “health” already.'],
  ['id,name\nann,"Ann\nbo,Bo', 'Row 2: a cell opens with a quotation mark'],
  [
    `name\n${Array.from({ length: 4998 }, (_, at) => `Hero ${at}`).join('\n')}`,
    '5,001 cards. The limit is 5,000.',
  ],
  [new Uint8Array(17 * 2 ** 20), 'the limit of 16 MB'],
  [`id,talents\nann,${'['.repeat(62)}${']'.repeat(62)}`, 'deeper than the limit of 64'],
])('a sheet that cannot be used is refused with the cause (%#)', (file, cause) => {
  expect(imported(file)).toEqual({ episode: undefined, messages: [expect.stringContaining(cause)] });
});

test('a name that two cards have needs an id', () => {
  const twins = { ...EPISODE, champions: EPISODE.champions.map((each) => ({ ...each, name: 'Twin' })) };
  expect(imported('name,health\nTwin,2', 'champions', twins).messages).toEqual([
    'Row 2, column A (name): 2 cards have this name. Say by its id which one is meant.',
  ]);
});

test('unknown columns are reported', () => {
  const { episode, messages } = imported('id,helth,,skill\nann,9,note,2');
  expect(episode.champions[0]).toMatchObject({ health: 5, skill: 2 });
  expect(messages).toEqual([expect.stringContaining('Columns B (“helth”) and C (no heading) are left out.')]);
});

describe('effects', () => {
  const typed = (cell: string) => imported(`id,effects\nfog,"${cell.replaceAll('"', '""')}"`, 'events');
  const GOLD_AND_HEALTH = [
    { type: 'gold', amount: 2 },
    { type: 'health', amount: -1 },
  ];

  test.each([
    ['gold +2; health -1', GOLD_AND_HEALTH],
    ['+2 Gold, −1 health.', GOLD_AND_HEALTH],
    ['gold+2\nhealth: - 1', GOLD_AND_HEALTH],
    [JSON.stringify(GOLD_AND_HEALTH), GOLD_AND_HEALTH],
    ['Lose turn; test bonus 2', [{ type: 'lose-turn' }, { type: 'test-bonus', amount: 2 }]],
    ['damage 1 all foes range 2', [{ type: 'damage', amount: 1, target: 'all-foes', range: 2 }]],
    ['stat max health +1 lasts game', [{ type: 'stat', stat: 'max-health', amount: 1, lasts: 'game' }]],
    ['manual: Sing, loudly.; shop', [{ type: 'manual', text: 'Sing, loudly.' }, { type: 'shop' }]],
  ])('%j can be typed', (cell, effects) => {
    expect(typed(cell).episode.events).toEqual([{ id: 'fog', effects }]);
  });

  test.each([
    ['glod +2', '“glod +2” is not understood.'],
    ['health', '“health” must read: health NUMBER'],
    ['health 1 2', '“health 1 2” must read: health NUMBER'],
    ['gold 200', 'must be from -99 to 99, but is 200.'],
    ['[{"type": "gold"}]', 'is missing.'],
    ['[null]', 'must be a group of fields'],
    ['[{"type"', 'Its JSON cannot be read.'],
  ])('%j is a bad cell', (cell, cause) => {
    const [message] = typed(cell).messages;
    expect(message).toMatch(/^Row 2, column B \(effects\): /);
    expect(message).toContain(cause);
  });
});
