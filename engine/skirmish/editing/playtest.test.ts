import { expect, test } from 'vitest';
import { lookUpIn } from '../../core/ruleset';
import { addThing } from '../../editing/things';
import type { SkirmishEpisode } from '../../generated/skirmish';
import { settleRules } from '../content/rules';
import { TABLE_NAMES } from '../content/tables';
import { buildBoard } from '../map/board';
import { layTable } from '../set-up';
import { sizeText, spacesText, squareText, verdictsOn } from './map/survey';
import { trialOf } from './playtest';
import { authoring, WARS } from './testing/drafts';

function tableFor(draft: SkirmishEpisode, list: string, index: number) {
  const { episode, setup } = trialOf(draft, { list, index }, 0, 1);
  return layTable(setup, lookUpIn([episode]));
}

test.each(TABLE_NAMES)('a tester carries one of the bundled %s, whatever it demands', (list) => {
  WARS[list].forEach(({ id }, index) => {
    // The last rows ask the most of their bearers.
    if ((WARS[list].length - 1 - index) % 8 !== 0) return;
    const [{ race, card, arms, accessories, armour, enhancement, skills, traits }] = tableFor(
      WARS,
      list,
      index,
    ).members;
    const carried = {
      ...{
        races: [race],
        tarot: [card],
        accessories,
        armours: [armour],
        enhancements: [enhancement],
        skills,
        traits,
      },
      weapons: arms.map(({ weapon }) => weapon),
      enchantments: arms.map(({ enchantment }) => enchantment),
    };
    expect(carried[list].map((row) => row?.id)).toContain(id);
  });
});

test('a trait that nothing gives yet is the tester’s alone', () => {
  const episode = authoring.starter();
  const { members } = tableFor(episode, 'traits', addThing(authoring, episode, 'traits'));
  const bearers = members.filter(({ traits }) => traits.some(({ id }) => id === 'new-trait'));
  expect(bearers.map(({ id }) => id)).toEqual(['red:tester']);
});

test('the open battlegroup plays Red, at its own limit', () => {
  WARS.battlegroups.forEach((group, index) => {
    const { battlegroups, rules } = tableFor(WARS, 'battlegroups', index);
    expect(battlegroups[0]).toBe(group);
    expect(rules.pointLimit).toBeGreaterThanOrEqual(group.pointLimit ?? 0);
  });
});

test('a map without a scenario is played for an objective that it suits', () => {
  const episode = authoring.starter();
  expect(tableFor(episode, 'maps', 0).scenario.id).toBe('the-cheese-store');
  const { board, rules } = tableFor(episode, 'maps', addThing(authoring, episode, 'maps'));
  expect([board.content.id, rules.objective]).toEqual(['new-map', 'breakthrough']);
});

test('a map is surveyed in words', () => {
  const [map] = authoring.starter().maps;
  const board = buildBoard(map);
  expect(spacesText(board)).toBe('3 rooms, 3 hallways');
  expect(sizeText(board)).toMatch(
    /^47 squares of floor, and 11 of terrain\. .* 48, and 9 to 12, for under 250 points/,
  );
  expect(['i2', 'c7', 'd3'].map((name) => squareText(board, board.names.indexOf(name)))).toEqual([
    'Floor, room 2, Stronghold',
    'Floor, hallway',
    'Floor, room 1',
  ]);
  const faults = (changes: object) =>
    verdictsOn({ ...map, ...changes }, settleRules())?.flatMap(({ objective, fault }) =>
      fault ? objective : [],
    );
  expect(faults({})).toEqual([]);
  expect(faults({ nodes: [], strongholds: [] })).toEqual(['stronghold', 'mining']);
  expect(faults({ nodes: ['a1'] })).toBeUndefined();
});
