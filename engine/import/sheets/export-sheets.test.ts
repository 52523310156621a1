import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { BUNDLED } from '../../core/testing/bundled';
import type { ExpeditionEpisode } from '../../generated/expedition';
import { sheetFiles } from './export-sheets';
import { authoring, EPISODE, imported } from './testing/importing';

const SEARCH = { seed: 1, numRuns: 110 };

function reimported(episode: ExpeditionEpisode, into = episode) {
  return sheetFiles(authoring, episode).reduce((sofar, { name, bytes }) => {
    const result = imported(bytes, name.replace('.csv', ''), sofar);
    expect(result.messages).toEqual([]);
    return result.episode;
  }, into);
}

const cardsOf = ({ champions, opponents, challenges = [], events = [] }: ExpeditionEpisode) => [
  champions,
  opponents,
  challenges,
  events,
];

const PIECES = [...'=+-@\t\'"\n ,;|\\[é😀', '""', 'a', '007', '1', 'sep=;', 'name', 'TRUE', '=1+1', '\u00a0'];
const nasty = (pieces: string[], minLength: number) =>
  fc.array(fc.constantFrom(...pieces), { minLength, maxLength: 5 }).map((parts) => parts.join(''));

function episodesWith(text: fc.Arbitrary<string>, ids: fc.Arbitrary<string[]>) {
  const effects = fc.array(
    fc.oneof(
      fc.record({ type: fc.constant('manual'), text }),
      fc.record(
        {
          type: fc.constant('gold'),
          amount: fc.integer({ min: -9, max: 9 }),
          range: fc.nat(3),
          'x-why': text,
        },
        { requiredKeys: ['type', 'amount'] },
      ),
    ),
    { maxLength: 3 },
  );
  return fc.record({ ids, name: text, story: text, effects, skill: fc.integer({ min: -12, max: 12 }) }).map(
    ({ ids, name, story, effects, skill }) =>
      ({
        ...EPISODE,
        champions: ids.map((id) => ({
          id,
          name,
          description: story,
          health: 1,
          skill,
          energy: 0,
          talents: [{ id, name, trigger: 'hit', effects }],
        })),
        opponents: [],
        events: ids.map((id) => ({ id, text: name, effects })),
      }) as ExpeditionEpisode,
  );
}

const IDS = ['7', '007', '1e3', '3-4', 'may-1', 'true', 'ann', '12345678901234567890'];
const sound = episodesWith(nasty(PIECES, 1), fc.subarray(IDS));
const drafts = episodesWith(
  nasty([...PIECES, '\r', '\r\n', '#N/A'], 0),
  fc.array(fc.constantFrom(...IDS, '', 'Not an id', '=1')),
);

test('export then import changes nothing, even in a draft', () => {
  fc.assert(
    fc.property(drafts, (episode) => void expect(reimported(episode)).toBe(episode)),
    SEARCH,
  );
});

test('the files hold the cards whole', () => {
  const check = (episode: ExpeditionEpisode) =>
    void expect(cardsOf(reimported(episode, authoring.blank()))).toEqual(cardsOf(episode));
  fc.assert(fc.property(sound, check), SEARCH);
  for (const episode of BUNDLED.filter(({ ruleset }) => ruleset === 'expedition'))
    check(episode as ExpeditionEpisode);
});

test('no cell can run as a formula, and numbers stay numbers', () => {
  fc.assert(
    fc.property(drafts, (episode) => {
      const rows = sheetFiles(authoring, episode).flatMap(
        ({ bytes }) =>
          Papa.parse<Record<string, string>>(new TextDecoder().decode(bytes), {
            header: true,
            delimiter: ',',
            newline: '\r\n',
            skipEmptyLines: true,
          }).data,
      );
      expect(rows.flatMap(({ skill }) => skill ?? [])).toEqual(
        episode.champions.map(({ skill }) => String(skill)),
      );
      for (const row of rows)
        for (const cell of Object.values({ ...row, skill: '' })) expect(cell).not.toMatch(/^[=+\-@\s]/);
    }),
    SEARCH,
  );
});

test('a file is as Excel wants it, with simple effects in words', () => {
  const effects = [
    { type: 'gold', amount: 2 },
    { type: 'stun', range: 1 },
  ] as const;
  const files = sheetFiles(authoring, {
    ...EPISODE,
    events: [{ id: '007', text: '’Tis fog', effects: [...effects] }],
  } as ExpeditionEpisode);
  expect(files.map(({ name }) => name)).toEqual([
    'champions.csv',
    'opponents.csv',
    'challenges.csv',
    'events.csv',
  ]);
  expect(Buffer.from(files[3].bytes).toString()).toBe(
    '\uFEFFid,name,text,effects,emblem,art,face\r\n\'007,,’Tis fog,"gold +2; stun range 1",,,\r\n',
  );
});
