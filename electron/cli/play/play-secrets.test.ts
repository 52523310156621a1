import { afterEach, expect, test, vi } from 'vitest';
import type { BotSeating } from '../../../engine/bots/bots';
import { bundledLookUp } from '../../../engine/core/testing/bundled';
import { labyrinth } from '../../../engine/labyrinth/ruleset';
import { type Dialogue, jsonDialogue, plainDialogue } from './dialogue';
import type { Table } from '../setup';
import { Sitting } from './sitting';

const CLEAR = '\x1b[3J';

/** Gives what is printed at the start and after each line. */
function converse(kind: 'json' | 'pipe' | 'terminal', lines: string[], bots: BotSeating = {}): string[] {
  const setup = { episode: 'the-turning-halls', scenario: 'two-players', mode: 'free-choice', seed: 1 };
  const table = {
    heading: '',
    setup,
    bots,
    game: labyrinth.createGame(setup, bundledLookUp),
  } as unknown as Table;
  const sitting = new Sitting(table, false, 0);
  const dialogue: Dialogue =
    kind === 'json' ? jsonDialogue(sitting) : plainDialogue(sitting, table, kind === 'terminal');
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  return [() => dialogue.open(), ...lines.map((line) => () => dialogue.hear(line))].map((step) => {
    write.mockClear();
    step();
    return write.mock.calls.map(([text]) => text).join('');
  });
}

afterEach(() => void vi.restoreAllMocks());

test.each(['json', 'pipe'] as const)(
  '%s: what Yellow is told does not depend on Blue’s secret picks',
  (kind) => {
    const [one, other] = [1, 3].map((first) =>
      converse(kind, [`pair pair-${first}`, `pair pair-${first + 1}`, 'pair pair-1']),
    );
    expect(one[1]).not.toEqual(other[1]);
    expect(one.slice(2)).toEqual(other.slice(2));
  },
);

test('a seat is told what it missed while another was asked, as it may know it', () => {
  const told = converse('json', ['pair pair-1', 'pair pair-2', 'pair pair-3', 'pair pair-4']).map((line) =>
    JSON.parse(line),
  );
  const picks = ({ missed, events }: (typeof told)[number]) =>
    [...missed, ...events]
      .filter(({ type }) => type === 'pair')
      .map(({ by, secret }) => `${by} ${secret ?? '?'}`);
  expect([told[2].actor, ...picks(told[2])]).toEqual(['yellow', 'blue ?', 'blue ?']);
  expect([told[4].actor, ...picks(told[4])]).toEqual(['blue', 'blue pair-2', 'yellow ?', 'yellow ?']);
});

test('a bot’s secret picks are not told, and one person needs no curtain', () => {
  const [, , told] = converse('terminal', ['pair pair-1', 'pair pair-2'], { yellow: 'random' });
  expect(told.match(/^Yellow picks .*/gm)).toEqual([
    'Yellow picks a pair of rooms.',
    'Yellow picks a pair of rooms.',
  ]);
  expect(told).not.toContain(CLEAR);
});

test('a shared terminal is cleared, and waits for the next person', () => {
  const [, own, curtain, lifted] = converse('terminal', ['pair pair-1', 'pair pair-2', '1']);
  expect(own).not.toContain(CLEAR);
  expect(curtain.split(CLEAR)[1]).toBe('Pass the screen to yellow, who then presses Enter.\n');
  expect(lifted).toContain('Yellow: Choose a pair of rooms');
  expect(lifted).not.toContain('Yellow picks');
});
