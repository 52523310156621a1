import { expect, test } from 'vitest';
import { bundledLookUp } from '../../engine/core/testing/bundled';
import type { SkirmishEpisode } from '../../engine/generated/skirmish';
import { folderWith } from '../files/testing/folders';
import { run, SAMPLE } from './testing/run';

const WARS = 'the-undercroft-wars';
const { battlegroups } = bundledLookUp(WARS) as SkirmishEpisode;

const rosterOf = (id: string): string => {
  const battlegroup = { ...battlegroups.find((group) => group.id === id), name: 'My Own' };
  return JSON.stringify({ format: 1, ruleset: 'skirmish', episode: WARS, battlegroup });
};
const folder = (): string =>
  folderWith({ 'small.ptroster': rosterOf('night-watch'), 'large.ptroster': rosterOf('cinder-host') });

test('a seat plays the battlegroup that it brings', () => {
  const { status, json } = run(['play', WARS, '--roster', 'blue=small.ptroster', '--json'], {
    home: folder(),
  });
  const { seats, pieces } = json()[0].view;
  expect([status, seats[1].battlegroup, pieces.at(-1).id]).toEqual([0, 'My Own', 'blue:wren']);
});

test.each([
  [WARS, 'red=large.ptroster', 2, '“My Own” costs'],
  [WARS, 'green=small.ptroster', 2, 'There is no seat “green”'],
  [WARS, 'red=lost.ptroster', 1, 'lost.ptroster'],
  [SAMPLE, 'red=small.ptroster', 2, 'Expedition has no rosters, so it takes no --roster'],
])('what cannot be brought is refused: %#', (episode, choice, status, words) => {
  const refusal = run(['play', episode, '--roster', choice], { home: folder() });
  expect([refusal.status, refusal.stderr]).toEqual([status, expect.stringContaining(words)]);
});
