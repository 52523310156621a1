import { describe, expect, test } from 'vitest';
import { changesBetween, changeText, fingerprintOf } from '../../balance/changes';
import { compare } from '../../balance/comparing';
import type { Trial } from '../../balance/playing';
import type { Study } from '../../balance/report';
import { study } from '../../balance/study';
import { type SurveyId, surveying } from '../../balance/survey';
import { ownCrew } from '../../balance/testing/own-crew';
import { reportOn, trialOn } from '../../balance/testing/reports';
import { valueAt } from '../../editing/pointers';
import { yard } from './testing/yard';

const survey = async (id: SurveyId, trial: Trial, games: number): Promise<Study> =>
  (await surveying(id)(trial, games, { crew: ownCrew() }))!;

const codesOf = ({ findings }: Pick<Study, 'findings'>): string[] => findings.map(({ code }) => code);

describe('a planted imbalance', () => {
  test('unequal battlegroups are found, and so is the change that made them', async () => {
    const [even, uneven] = ['bakers', 'ogres'].map((blue) => trialOn(yard(), { rules: { blue } }));
    expect(reportOn(uneven, 20).findings[0]).toMatchObject({
      code: 'unfair-seats',
      text: expect.stringContaining('Ogres'),
    });
    expect(await compare([even, uneven], 30, { crew: ownCrew() })).toMatchObject({ verdict: 'less-fair' });
  });

  test('the strongest battlegroup heads the standings, and a pair’s wins add up', async () => {
    const { findings, breakdowns } = await survey('matchups', trialOn(yard()), 60);
    expect(findings[0]).toMatchObject({
      code: 'strong-battlegroup',
      tone: 'warning',
      link: { path: '/battlegroups/2' },
    });
    expect(breakdowns[0].rows[0].id).toBe('ogres');
    const wins = (own: string, enemy: string) =>
      breakdowns[1].rows.find(({ id }) => id === own)!.values[enemy];
    expect(wins('millers', 'bakers').value + wins('bakers', 'millers').value).toBeCloseTo(1);
    expect(wins('ogres', 'ogres')).toBeNull();
  });

  test('a stronghold that the attacker cannot reach in time favours the defender', async () => {
    const episode = yard(({ maps: [map], scenarios, battlegroups }) => {
      const rooms = ['#', '+', '#'].map((between) => `#....${between}${'.'.repeat(20)}#`);
      map.rows = ['#'.repeat(27), ...rooms, '#'.repeat(27)];
      map.strongholds = ['c3'];
      scenarios![0].rules = { turns: 1, dungeonTurns: 0, centreGap: 18 };
      battlegroups.length = 1;
    });
    const { findings, breakdowns } = await survey('roles', trialOn(episode), 20);
    expect(findings[0]).toMatchObject({ code: 'defender-favoured', link: { path: '/maps/0' } });
    expect(breakdowns[0].rows).toMatchObject([
      { id: 'stronghold', values: { attacker: { value: 0 }, defender: { value: 1 } } },
    ]);
  });

  test('a race that is far too cheap is a bargain, and no weapon is', async () => {
    // A point's worth is judged by the other races, so there must be several.
    const episode = yard(({ races }) => races.push(...[...'abcde'].map((id) => ({ ...races[0], id }))));
    const { findings, breakdowns } = await survey('worth', trialOn(episode, { rules: { turns: 2 } }), 150);
    expect(findings[0]).toMatchObject({ code: 'bargain', link: { path: '/races/2' } });
    const bargains = breakdowns
      .flatMap(({ rows }) => rows)
      .filter(({ values }) => values.verdict === 'bargain');
    expect(bargains.map(({ id }) => id)).toEqual(['ogre']);
  });
});

test('equal battlegroups raise no alarm', async () => {
  const trial = trialOn(yard(({ battlegroups }) => battlegroups.pop()));
  expect(codesOf(await survey('matchups', trial, 30))).toEqual(['unclear-matchups']);
});

test('one battlegroup has no matchups, and the study says why', async () => {
  const trial = trialOn(
    yard(({ battlegroups }) => battlegroups.splice(1)),
    { rules: { blue: 'millers' } },
  );
  expect((await survey('matchups', trial, 5)).findings).toMatchObject([
    { text: expect.stringContaining('two ready battlegroups') },
  ]);
});

test('a report and each survey are the same with any number of workers', async () => {
  const trial = trialOn(yard(), {}, 'random');
  for (const method of [study, ...(['matchups', 'roles', 'worth'] as const).map(surveying)])
    expect(await method(trial, 7, { crew: ownCrew(3) })).toEqual(
      await method(trial, 7, { crew: ownCrew(1) }),
    );
});

test('a report’s counts agree with each other, and its links lead to what they name', () => {
  const episode = yard();
  const { fairness, breakdowns, heatMaps } = reportOn(trialOn(episode, { rules: { blue: 'ogres' } }), 10);
  const { rows } = breakdowns[0];
  const total = (column: string): number => rows.reduce((sum, { values }) => sum + values[column].value, 0);
  expect(fairness!.sides.reduce((sum, { wins }) => sum + wins.value, 0)).toBeCloseTo(1);
  expect(total('dealt')).toBeGreaterThan(0);
  expect(total('dealt')).toBeCloseTo(total('taken'));
  expect(
    Object.values(heatMaps.find(({ id }) => id === 'defeated')!.cells).reduce((a, b) => a + b),
  ).toBeCloseTo(total('falls'));
  for (const { link, name } of rows) expect(valueAt(episode, link!.path)).toMatchObject({ name });
});

describe('the changes between two versions', () => {
  const before = trialOn(yard());

  test('are named, and lead to their fields', () => {
    const after = yard(({ races, rules }) => {
      races[1].def = 7;
      rules!.turns = 4;
    });
    expect(changesBetween(before, trialOn(after)).map((change) => [changeText(change), change.path])).toEqual(
      [
        ['Baker’s Def 6 → 7', '/races/1/def'],
        [expect.stringMatching(/3 → 4$/), '/rules/turns'],
      ],
    );
  });

  test('leave out names, and what nobody fields', () => {
    const after = yard(({ races, weapons }) => {
      races[0].name = 'Other';
      races[2].def++;
      weapons[1].pow++;
    });
    expect(fingerprintOf(trialOn(after))).toBe(fingerprintOf(before));
  });
});
