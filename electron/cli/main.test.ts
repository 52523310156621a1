import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../files/testing/folders';
import { sampleEpisode, zipOf } from '../files/testing/samples';
import { run, SAMPLE, start } from './testing/run';

const STACK_FRAME = /^\s+at /m;

describe('list', () => {
  test('gives the playable episodes, and the problems of the others', () => {
    const home = folderWith({ 'library/a.json': sampleEpisode(), 'library/b.json': '{' });
    const { status, json } = run(['list', '--json'], { home });
    const [{ episodes, problems }] = json();
    expect(status).toBe(0);
    expect(episodes).toContainEqual({
      id: 'sample',
      title: 'Sample Crossing',
      ruleset: 'expedition',
      scenarios: [{ id: 'marsh', name: 'The Marsh Road' }],
    });
    expect(problems).toMatchObject([{ code: 'syntax', file: join(home, 'library/b.json') }]);
  });

  test('lets no author’s text command the terminal', () => {
    const title = 'A\u001b[2J\u009b1m\u202e\nB';
    const home = folderWith({ 'library/a.json': sampleEpisode({ title }) });
    expect(run(['list'], { home }).stdout).toContain('sample: A B (expedition)');
    const { stdout, json } = run(['list', '--json'], { home });
    expect(stdout.trimEnd()).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(json()[0].episodes).toContainEqual(expect.objectContaining({ title }));
  });
});

describe('validate', () => {
  test.each(['folder', 'folder/episode.json', 'a.ptpack', 'mine'])('finds an episode named as %s', (name) => {
    const home = folderWith({
      'folder/episode.json': sampleEpisode(),
      'a.ptpack': zipOf({ 'episode.json': sampleEpisode() }),
      'library/b.json': sampleEpisode({ id: 'mine' }),
      'mine/notes.txt': 'A folder of other things does not hide the id.',
    });
    expect(run(['validate', name, '--json'], { home })).toMatchObject({
      status: 0,
      stdout: '{"problems":[]}\n',
    });
  });

  test('passes with a warning, and fails with an error', () => {
    const home = folderWith({
      'a.json': sampleEpisode({ titel: 'x' }),
      'b.json': sampleEpisode({ title: 7 }),
    });
    expect(run(['validate', 'a.json'], { home })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^a\.json#\/titel: warning: /),
    });
    const { status, json } = run(['validate', 'b.json', '--json'], { home });
    const problem = { severity: 'error', code: 'wrong-type', path: '/title', message: expect.any(String) };
    expect([status, json()]).toEqual([1, [{ problems: [problem] }]]);
  });
});

describe('play', () => {
  test('a program can play a whole game over pipes, and is let go at the end', async () => {
    const child = start(['play', SAMPLE, '--seed', '5', '--json']);
    const exited = once(child, 'exit');
    let position;
    for await (const line of createInterface({ input: child.stdout })) {
      position = JSON.parse(line);
      expect(Object.keys(position)).toEqual(['actor', 'options', 'events', 'outcome', 'winners', 'view']);
      expect(position.actor).not.toBe('chance');
      if (position.actor) child.stdin.write(`${position.options[0]}\r\n`);
    }
    expect(position).toMatchObject({ actor: null, options: [], outcome: expect.any(String) });
    expect(await exited).toEqual([0, null]);
  });

  test('an illegal line gets an error and changes nothing', () => {
    const play = (input: string) => run(['play', SAMPLE, '--seed', '5', '--json'], { input });
    const { status, json } = play('fly\n\n Champion  SCOUT \n');
    const [opening, illegal, empty, next] = json();
    expect([illegal, empty]).toEqual([
      { error: expect.stringContaining('fly') },
      { error: expect.any(String) },
    ]);
    expect([opening, next]).toEqual(play('champion scout\n').json());
    expect(status).toBe(0);
  });

  test('a bot takes only its own seat', () => {
    const args = ['play', SAMPLE, '--mode', 'versus', '--seed', '5', '--bot', 'champions=random', '--json'];
    expect(run(args).json()).toMatchObject([{ actor: 'opponents' }]);
  });

  test('a hint names an option with its reason, and moves neither the dice nor the bots', () => {
    const args = ['play', SAMPLE, '--mode', 'versus', '--seed', '5', '--bot', 'champions=random', '--json'];
    const [opening, { hint }, again] = run(args, { input: 'hint\n Hint \n' }).json();
    expect(hint).toEqual({
      action: expect.toBeOneOf(opening.options),
      advice: expect.stringMatching(/\w/),
      reason: expect.stringMatching(/\w/),
    });
    expect(again).toEqual({ hint });
    const after = (input: string) => run(args, { input }).json().at(-1);
    expect(after(`hint\n${hint.action}\n`)).toEqual(after(`${hint.action}\n`));
  });

  test('a person is told how to follow a hint, and that luck gets none', () => {
    const play = (...flags: string[]) => run(['play', SAMPLE, '--seed', '5', ...flags], { input: 'hint\n' });
    expect(play().stdout).toMatch(/Hint: .+\n.+\nTo do so, type “champion \w+” or \d\./);
    expect(play('--manual-dice', '--json').json()[1]).toEqual({ error: expect.stringContaining('luck') });
  });

  test('a person can answer by number, and is told how', () => {
    const play = (input: string) => run(['play', SAMPLE, '--seed', '5'], { input }).stdout;
    expect(play('')).toMatch(/seed 5[^]*2\) champion scout/);
    expect(play('2\n')).toBe(play('champion scout\nquit\n1\n'));
    expect(play('99\n')).toContain('“99” is not one of the options');
  });

  test('a reader that leaves early causes no complaint', async () => {
    const child = start(['play', SAMPLE, '--json']);
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
  });
});

describe('simulate', () => {
  const simulate = (...args: string[]) => {
    const [{ seconds, ...report }] = run(['simulate', SAMPLE, '--json', '--games', '50', ...args]).json();
    expect(seconds).toBeGreaterThan(0);
    return report;
  };

  test('a seed gives the same result with any number of workers', () => {
    const report = simulate('--seed', '9', '--workers', '1');
    expect(report).toMatchObject({ games: 50, seed: 9, bots: { champions: 'quick' }, notModelled: [] });
    expect(Object.keys(report.outcomes)).toEqual(['victory', 'partial', 'defeat', 'timeout']);
    expect(Object.values<number>(report.outcomes).reduce((sum, games) => sum + games)).toBe(50);
    expect(simulate('--seed', '9', '--workers', '3')).toEqual(report);
    expect(simulate('--seed', '10').actions).not.toBe(report.actions);
  });

  test('--set reaches the rules, in workers too', () => {
    const sets = ['roundLimit=1', 'struck=stand', 'supply.minion=2', 'supply.ruin=0'].map(
      (set) => `--set=${set}`,
    );
    expect(simulate(...sets, '--workers', '2')).toMatchObject({
      rules: { roundLimit: 1, struck: 'stand', supply: { minion: 2, ruin: 0 } },
      outcomes: { timeout: 50 },
    });
  });
});

describe('failures', () => {
  test.each([
    ['--scenario moon', 'Choose marsh'],
    ['--mode duel', 'versus'],
    ['--seed -1', 'whole number'],
    ['--games 1.5', 'whole number'],
    ['--bot dragons=random', 'no seat “dragons”'],
    ['--set roundLimit', 'KEY=VALUE'],
    ['--set __proto__.x=1', 'KEY=VALUE'],
    ['--set rondLimit=3', 'rondLimit'],
    ['--set supply.dragon=3', 'dragon'],
    ['--set roundLimit=many', 'whole number'],
    ['--colour', 'unknown option'],
  ])('simulate %s is wrong usage', (options, words) => {
    const { status, stdout, stderr } = run(['simulate', SAMPLE, ...options.split(' ')]);
    expect({ status, stdout, stderr }).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
    expect(stderr).not.toMatch(STACK_FRAME);
  });

  test.each([
    [0, '--help'],
    [0, '--version'],
    [1, 'validate gone'],
    [1, 'play broken.json'],
    [1, 'simulate broken.json'],
    [1, 'gone.ptsave'],
    [2, 'lsit'],
    [2, 'validate'],
  ])('status %i for %s', (expected, command) => {
    const { status, stdout, stderr } = run(command.split(' '), { home: folderWith({ 'broken.json': '{' }) });
    expect(status).toBe(expected);
    expect(stdout + stderr).not.toBe('');
    expect(stderr).not.toMatch(STACK_FRAME);
  });

  test('without Electron, the window is the machine’s failure', () => {
    expect(run([], { env: { DISPLAY: 'unused', ELECTRON_OVERRIDE_DIST_PATH: folderWith() } })).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('ELECTRON_OVERRIDE_DIST_PATH'),
    });
  });

  test.runIf(process.platform === 'linux')('and so it is without a display', () => {
    const env = { DISPLAY: '', WAYLAND_DISPLAY: '', ELECTRON_OVERRIDE_DIST_PATH: folderWith() };
    expect(run([], { env })).toMatchObject({ status: 3, stderr: expect.stringContaining('no display') });
  });

  test.runIf(existsSync('/dev/full'))('and so is a full disk', () => {
    const stdout = openSync('/dev/full', 'w');
    const result = run(['list'], { stdout });
    closeSync(stdout);
    expect(result).toMatchObject({ status: 3, stderr: expect.stringContaining('the disk is full') });
  });
});
