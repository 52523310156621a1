import { describe, expect, test } from 'vitest';
import { changesBetween, changeText, fingerprintOf } from '../../balance/changes';
import { compare } from '../../balance/comparing';
import { gameFor } from '../../balance/playing';
import { lotteryTrial, studyDraws } from '../../balance/rivals/worth';
import { study } from '../../balance/study';
import { ownCrew } from '../../balance/testing/own-crew';
import { reportOn, trialOn } from '../../balance/testing/reports';
import { valueAt } from '../../editing/pointers';
import type { LabyrinthEpisode } from '../../generated/labyrinth';
import { starterEpisode } from '../editing/starter';
import type { LabyrinthGame } from '../game';
import { HALLS } from '../testing/stage';
import { labyrinthRivalry } from './rivalry';
import { sprint } from './testing/sprint';

type Edit = (episode: LabyrinthEpisode) => unknown;

function edited(original: LabyrinthEpisode, edit: Edit): LabyrinthEpisode {
  const episode = structuredClone(original);
  edit(episode);
  return episode;
}

const withRocket: Edit = ({ characters }) =>
  characters.splice(3, 2, {
    id: 'rocket',
    name: 'Rocket',
    speed: 9,
    strength: 6,
    traits: [{ type: 'incorporeal' }],
  });

describe('a planted imbalance', () => {
  test('an overpowered character is found, and no other', async () => {
    const { findings, breakdowns } = (await studyDraws(trialOn(sprint(withRocket)), 100, {
      crew: ownCrew(),
    }))!;
    expect(findings[0]).toMatchObject({
      code: 'strong-character',
      tone: 'warning',
      link: { path: '/characters/3' },
    });
    const strong = breakdowns[0].rows.filter(({ values }) => String(values.verdict).includes('strong'));
    expect(strong.map(({ id }) => id)).toEqual(['rocket']);
  });

  test('a seat whose line lies far from every exit is found to win too seldom', () => {
    const episode = sprint(({ layouts: [layout] }) => {
      layout.places = [0, 5, 10, 15].map((y) => ({ x: 0, y, capacity: 2 }));
      layout.lines = [
        { x: 0, y: 20, runs: 'east', length: 5 },
        { x: -1, y: 0, runs: 'south', length: 5 },
        { x: 0, y: -1, runs: 'east', length: 5 },
      ];
    });
    expect(reportOn(trialOn(episode, { mode: 'random-equal' }), 40).findings[0]).toMatchObject({
      code: 'unfair-seats',
      text: expect.stringMatching(/Blue wins 1?\d% of games/),
      link: { path: '/layouts/0' },
    });
  });

  test('unequal teams are found, and so is the edit that made them', async () => {
    const [even, uneven] = ['porter', 'rocket'].map((yellow) =>
      trialOn(
        sprint((episode) => {
          withRocket(episode);
          episode.scenarios![0].teams = [{ characters: ['porter'] }, { characters: [yellow] }];
        }),
      ),
    );
    expect(reportOn(uneven, 20).findings[0]).toMatchObject({
      code: 'unfair-seats',
      link: { path: '/scenarios/0/teams' },
    });
    expect(await compare([even, uneven], 30, { crew: ownCrew() })).toMatchObject({
      verdict: 'less-fair',
      rivals: { moved: 'Yellow' },
    });
  });
});

test('a report and a study are the same with any number of workers', async () => {
  const trial = trialOn(sprint());
  for (const method of [study, studyDraws])
    expect(await method(trial, 7, { crew: ownCrew(3) })).toEqual(
      await method(trial, 7, { crew: ownCrew(1) }),
    );
});

test.each(HALLS.scenarios!.map(({ id }) => id))(
  '%s has a report whose links lead somewhere, and a lottery',
  (scenario) => {
    const trial = trialOn(HALLS, { scenario, rules: { roundLimit: 3 } }, 'random');
    const { fairness, breakdowns, insets } = reportOn(trial, 1);
    expect(fairness!.sides.reduce((sum, { wins }) => sum + wins.value, 0)).toBeCloseTo(1);
    for (const { link, name } of [...breakdowns.slice(0, 3).flatMap(({ rows }) => rows), ...insets!])
      expect(valueAt(HALLS, link!.path)).toMatchObject({ name });
    expect((gameFor(lotteryTrial(trial)) as LabyrinthGame).table.mode).toBe('total-random');
  },
);

test('partners are one side', () => {
  const game = gameFor(trialOn(HALLS, { scenario: 'those-who-die' })) as LabyrinthGame;
  expect(labyrinthRivalry.sidesOf(game).map(({ seats }) => seats)).toEqual([
    ['blue-blocker', 'blue-runner'],
    ['yellow-runner', 'yellow-blocker'],
  ]);
});

test('where a team would take every character, the lottery leaves one out', () => {
  const trial = trialOn(edited(starterEpisode(), ({ characters }) => characters.pop()));
  expect(lotteryTrial(trial).setup.rules).toMatchObject({ characters: 3 });
});

describe('the changes between two versions', () => {
  const before = trialOn(HALLS, { scenario: 'first-steps' });
  const after = (edit: Edit) => trialOn(edited(HALLS, edit), before.setup);

  test('are named, and lead to their fields', () => {
    const changes = changesBetween(
      before,
      after(({ characters, pairs, scenarios }) => {
        characters[0].speed = 5;
        pairs[0].clockwise.mist = ['a1'];
        scenarios![0].rules!.target = 4;
      }),
    );
    expect(changes.map((change) => [changeText(change), change.path])).toEqual([
      ['Outer Ward changed', '/pairs/0/clockwise'],
      ['Cleric’s speed 4 → 5', '/characters/0/speed'],
      ['Points to win 3 → 4', '/scenarios/0/rules/target'],
    ]);
  });

  test('leave out names, and what the scenario cannot use', () => {
    const reworded = after(({ characters, pairs }) => {
      characters[0].name = pairs[0].clockwise.name = 'Other';
      characters.find(({ id }) => id === 'troll')!.speed++;
      pairs[5].clockwise.mist = ['a1'];
    });
    expect(fingerprintOf(reworded)).toBe(fingerprintOf(before));
  });
});
