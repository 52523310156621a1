import { expect, test } from 'vitest';
import { lookUpIn } from '../../core/ruleset';
import type { LabyrinthEpisode } from '../../generated/labyrinth';
import { layTable } from '../set-up';
import type { Table } from '../table';
import { trialOf } from './playtest';
import { authoring, HALLS, indexOf } from './testing/drafts';

/** Throws if the game could not be played. */
function tableFor(list: string, index: number, scenario: number, draft: LabyrinthEpisode = HALLS): Table {
  const { episode, setup } = trialOf(draft, { list, index }, scenario, lookUpIn([draft]));
  return layTable({ ...setup, seed: 1 }, lookUpIn([episode]));
}

const scenarios = HALLS.scenarios!.map(({ name }, index) => [name, index] as const);

test.each(scenarios)('from %s, a playtest has the pair or the card that is open', (_, scenario) => {
  const pair = (7 * scenario) % HALLS.pairs.length;
  const { supplies, fixedRooms, rooms, pairs } = tableFor('pairs', pair, scenario);
  const certain = [...supplies.pair.given[0], ...fixedRooms.flatMap((room) => rooms[room]?.pair ?? [])];
  expect(certain.map((each) => pairs[each].id)).toContain(HALLS.pairs[pair].id);

  for (const [kind, list, id] of [
    ['character', 'characters', 'courtesan'],
    ['object', 'objects', 'treasure'],
  ] as const) {
    const table = tableFor(list, indexOf(HALLS[list], id), scenario);
    for (const team of table.supplies[kind].given)
      expect(team.map((card) => table.cards[card].id)).toContain(id);
  }
});

test('a neutral card is met where a scenario has it, or else is hidden in the first room', () => {
  const hidden = (list: 'characters' | 'objects', id: string): string[] => {
    const { fixedTokens, cards } = tableFor(list, indexOf(HALLS[list], id), 0);
    return fixedTokens.map(({ card }) => cards[card].id);
  };
  expect(hidden('characters', 'draco')).toContain('elemental-scroll');
  expect(hidden('objects', 'scroll-of-inversion')).toEqual(['scroll-of-inversion']);
  const { grail, cards } = tableFor('objects', indexOf(HALLS.objects, 'grail'), 0);
  expect(cards[grail].id).toBe('grail');
});

test('a layout is played even if no scenario uses it', () => {
  const draft = authoring.starter();
  draft.layouts.push({ ...draft.layouts[0], id: 'spare' });
  expect(tableFor('layouts', 1, 0, draft).layout.id).toBe('spare');
  expect(tableFor('layouts', 0, 0, draft).scenario.id).toBe('night-shift');
});

test('a box is played in Stand-Alone', () => {
  const { supplies, cards, mode } = tableFor('boxes', 1, 0);
  expect(mode).toBe('stand-alone');
  expect(supplies.character.given[0].map((card) => cards[card].id)).toEqual(HALLS.boxes![1].characters);
});
