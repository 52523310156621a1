import { expect, test } from 'vitest';
import { check, problemsAfter } from './testing/drafts';

const M = '/maps/0';
const R = '/scenarios/0/rules';
const row = (nth: number, signs: string) => ({ [`${M}/rows/${nth - 1}`]: signs });
const zones = (first: string[], second: string[]) => ({ [`${M}/zones`]: { first, second } });
const playing = (objective: string, ...minors: string[]) => ({ [R]: { objective, minors } });
const field = (width: number, height: number) => ({
  [M]: {
    id: 'vault',
    name: 'Field',
    open: true,
    rows: Array(height).fill('.'.repeat(width)),
    strongholds: ['a1'],
    treasures: ['a1', 'a2'],
  },
});

check('the rows of a map', [
  [{ [`${M}/rows`]: ['.'.repeat(129)] }, `error limit ${M}/rows`],
  [row(2, '#...###..?.##...#'), `error map-symbol ${M}/rows/1`],
  [row(2, '#...###..🐀.##...#'), `error map-symbol ${M}/rows/1`],
  [row(4, '#...'), `error map-ragged ${M}/rows/3`],
  [{ [`${M}/rows`]: [''] }, `error no-floor ${M}/rows`],
  [{ [`${M}/rows`]: ['#X+#'] }, `error no-floor ${M}/rows`],
  [{ [`${M}/levels`]: ['', '.4'] }, `error level-symbol ${M}/levels/1`],
  [{ [`${M}/levels`]: ['', '.1', '', '', '', '1'] }, `warning stray-level ${M}/levels/5`],
  [row(1, '##+##############'), `warning blind-door ${M}/rows`],
  [row(3, '#...+X+....++...#'), `warning cut-off ${M}/rows`],
  [{ [`${M}/levels`]: ['', '.2'] }, `warning cut-off ${M}/rows`],
  [{ [`${M}/levels`]: ['', '.21'] }],
  [{ [`${M}/levels`]: ['', '.2'], '/rules/climb': 2 }],
  [row(2, '#.cc###oooo##!!.#'), `warning much-terrain ${M}/rows`],
  [
    { [`${M}/art`]: { picture: 'art/lost.png', left: 0, top: 0, width: 1, height: 1 } },
    `error bad-art ${M}/art/picture`,
  ],
]);

check('the squares that a map names', [
  [{ [`${M}/strongholds/0`]: 'z9' }, `error off-map ${M}/strongholds/0`],
  [{ [`${M}/strongholds/0`]: 'f3' }, `error not-a-room ${M}/strongholds/0`],
  [{ [`${M}/strongholds/0`]: 'c3' }, `error small-stronghold ${M}/strongholds/0`],
  [{ [`${M}/strongholds/1`]: 'j3' }, `warning repeated-spot ${M}/strongholds/1`],
  [{ [`${M}/treasures/0`]: 'e3' }, `error barred-spot ${M}/treasures/0`],
  [row(2, '#X..###....##...#'), `error barred-spot ${M}/treasures/0`],
  [{ [`${M}/treasures/0`]: 'f3' }, `warning not-a-room ${M}/treasures/0`],
  [{ [`${M}/treasures/2`]: 'b2' }, `warning repeated-spot ${M}/treasures/2`],
  [{ [`${M}/nodes/0`]: 'a1' }, `error barred-spot ${M}/nodes/0`],
  [{ [`${M}/nodes`]: ['b4', 'b3', 'c3', 'c4'] }, `warning buried-node ${M}/nodes/0`],
  [{ [`${M}/labels`]: [{ at: 'a6', text: 'Moat' }] }, `error off-map ${M}/labels/0/at`],
  [zones(['a2', 'b2'], ['p2'])],
  [zones([], ['p2']), `error empty-zone ${M}/zones/first`],
  [zones(['b2'], ['a1']), `error empty-zone ${M}/zones/second`],
  [zones(['b2', 'b9', 'b10'], ['p2']), `error off-map ${M}/zones/first/1`],
  [zones(['b2'], ['p2', 'b2']), `error zones-overlap ${M}/zones/second/1`],
]);

check('what an objective asks of a map', [
  [playing('breakthrough', 'mining', 'control')],
  [playing('treasure-hunt', 'mining', 'control')],
  [{ [`${M}/strongholds`]: [] }, `error no-stronghold ${M}/strongholds`],
  [{ [`${M}/strongholds`]: [], ...playing('breakthrough') }],
  [field(8, 6), `error no-outside ${M}/strongholds`],
  [{ [R]: { centreGap: 7 } }, `warning close-quarters ${M}/strongholds`],
  [{ ...field(8, 6), ...playing('breakthrough') }, `error no-exit ${M}/rows`, `error no-exit ${M}/rows`],
  [{ [R]: { objective: 'breakthrough', zoneDepth: 8 } }, `error zones-overlap ${M}/rows`],
  [{ ...zones(['b2'], ['p2', 'p3']), ...playing('breakthrough') }, `warning few-exits ${M}/zones`],
  [{ [R]: { objective: 'breakthrough', turns: 1 } }, `warning too-far ${R}/turns`],
  [{ [`${M}/treasures`]: [], ...playing('treasure-hunt') }, `error no-treasure ${M}/treasures`],
  [{ [`${M}/treasures`]: ['b2'], ...playing('treasure-hunt') }, `warning one-treasure ${M}/treasures`],
  [{ ...field(8, 6), ...playing('treasure-hunt') }, `error no-entry ${M}/rows`],
  [{ ...row(3, '#.../.+....++...#'), ...playing('treasure-hunt') }, `warning open-room ${M}/rows`],
  [{ [`${M}/nodes`]: ['b2'], ...playing('treasure-hunt', 'mining') }, `error buried-treasure ${M}/nodes`],
  [{ [`${M}/nodes`]: [], ...playing('stronghold', 'mining') }, `error no-node ${M}/nodes`],
  [{ [`${M}/nodes/1`]: 'f3', ...playing('stronghold', 'mining') }, `warning node-in-the-way ${M}/nodes`],
  [{ [R]: { minors: ['control'], influenceLead: 4 } }, `warning few-rooms ${M}/rows`],
  [{ [R]: { pointLimit: 750 } }, `warning map-size ${M}/rows`],
  [
    {
      [M]: { id: 'vault', name: 'Cupboard', rows: ['#...#'], treasures: ['b1'] },
      ...playing('treasure-hunt'),
    },
    `warning not-a-room ${M}/treasures/0`,
    `error crowded ${M}/rows`,
    `warning one-treasure ${M}/treasures`,
    `warning map-size ${M}/rows`,
  ],
]);

test.each<[Record<string, unknown>, string, string]>([
  [
    row(2, '#...###..?.##...#'),
    'j2',
    'Row 2 of the map “Vault” has “?” in column 10. A square is one of . # + / o c X ! m.',
  ],
  [
    { [`${M}/levels`]: ['', '.2'] },
    'b2',
    'On the map “Vault”, nobody can walk to b2 and back: a step is too steep, as a character climbs 1 level at a time.',
  ],
  [
    { [`${M}/nodes/1`]: 'f3', ...playing('stronghold', 'mining') },
    'f3',
    'The scenario “Raid” plays Miner’s Life for Me, but the map “Vault” is cut in two by the ore node on f3.',
  ],
])('a problem names its square and its cause', (changes, cell, message) => {
  expect(problemsAfter(changes)).toMatchObject([{ cell, message }]);
});
