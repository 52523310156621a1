// Games recorded from an independent implementation of the rules. A file's first line has the episode and the
// mode. Each further line is a position, with the action that led to it as `after`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../files/testing/folders';
import { CONFORMANCE } from '../../files/testing/samples';
import { run } from '../testing/run';

const GAMES = join(CONFORMANCE, 'games');

test.each(readdirSync(GAMES))('%s plays as recorded', (name) => {
  const lines = readFileSync(join(GAMES, name), 'utf8').trim().split('\n');
  const [{ episode, mode }, ...positions] = lines.map((line) => JSON.parse(line));
  const input = positions.slice(1).map(({ after }) => `${after}\n`);
  const { status, json } = run(['play', '.', '--mode', mode, '--manual-dice', '--json'], {
    home: folderWith({ 'episode.json': episode }),
    input: input.join(''),
  });

  const printed = json();
  for (const [index, { after, actor, outcome, options, view }] of positions.entries()) {
    const place = `line ${index + 2}, after “${after ?? 'set-up'}”`;
    expect(printed[index], place).toMatchObject({ actor, outcome, view });
    expect(printed[index].view.tokens, place).toEqual(view.tokens);
    expect(printed[index].options.toSorted(), place).toEqual(options);
  }
  expect([status, printed.length]).toEqual([0, positions.length]);
});
