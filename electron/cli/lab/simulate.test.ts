import { describe, expect, test } from 'vitest';
import { reportOn, trialOn } from '../../../engine/balance/testing/reports';
import { gifted, sketchEpisode } from '../../../engine/expedition/testing/episodes';
import { breakdownLines } from './breakdown-text';
import { heatLines } from './heat-text';
import { onShift } from './lab-shift';
import { reportLines } from './report-text';
import { run, SAMPLE } from '../testing/run';
import { LINE_WIDTH } from '../text-layout';
import { study } from '../../../engine/balance/study';

describe('simulate', () => {
  test('prints a report whose commands replay the games that it names', () => {
    const { stdout } = run(['simulate', SAMPLE, '--mode=versus', '--games=20', '--set=startEnergy=2']);
    expect(stdout).toMatch(/the quick bot in every seat\. Bots are not people/);
    expect(stdout).toMatch(/Wins by side\n {2}champions +[\d.]+% +\([\d.]+–[\d.]+\)/);
    const [, outcome, rounds, words] =
      /est game: (\w+) after (\d+) rounds?\.\n +portal-tales play \S+ (.*)/.exec(stdout)!;
    const [end] = run(['play', SAMPLE, ...words.split(' '), '--json']).json();
    expect(end).toMatchObject({ outcome, view: { round: Number(rounds) } });
  });

  test('studies a campaign as JSON, and the parties as text', () => {
    const [campaign] = run([
      'simulate',
      'borrowed-summer',
      '--campaign',
      '--games=2',
      '--workers=2',
      '--json',
    ]).json();
    expect(campaign).toMatchObject({
      games: 2,
      stopped: false,
      breakdowns: [{ id: 'scenarios' }, { id: 'carried' }],
    });
    const { stdout } = run(['simulate', SAMPLE, '--parties', '--games=2']);
    expect(stdout).toMatch(/2 games for each party.*\n {2}Warden and Seer +\d+%/s);
  });

  test.each([
    ['--campaign', 'needs two scenarios'],
    ['--campaign --scenario marsh', "'--campaign' cannot be used with option '--scenario"],
    ['--parties --worth', "'--parties' cannot be used with option '--worth"],
  ])('refuses %s', (options, words) => {
    expect(run(['simulate', SAMPLE, ...options.split(' ')])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });

  test('keeps what was played when Ctrl+C comes, even twice', async () => {
    const trial = trialOn(sketchEpisode());
    const others = process.listeners('SIGINT');
    const ours = () => process.listeners('SIGINT').filter((listener) => !others.includes(listener));
    const { result, stopped } = await onShift({ trial, games: 1e6, workers: 1 }, (shift) =>
      study(trial, 1e6, shift, () => ours()[0]('SIGINT')),
    );
    expect({ stopped, games: result.games, listening: ours().length }).toEqual({
      stopped: true,
      games: 1,
      listening: 1,
    });
    process.off('SIGINT', ours()[0]);
  });
});

describe('the text of a report', () => {
  test('fits the line and stays text, whatever the author called things', () => {
    const name = `\u001b[31m${'長い名前'.repeat(30)}`;
    const episode = sketchEpisode({ ann: { name, ...gifted('explore', { type: 'manual', text: 'Sing.' }) } });
    const lines = reportLines(reportOn(trialOn(episode), 3), String);
    const widths = lines.map((line) => line.replace(/[長い名前]/g, '..').length);
    expect(Math.max(...widths)).toBeLessThanOrEqual(LINE_WIDTH);
    expect(lines.join('\n')).not.toContain('\u001b');
    expect(lines.join('\n')).toMatch(/Not modelled.*\n {2}Knack\./);
  });

  test('never rounds a little to nothing, or most to all', () => {
    const around = (value, margin) => ({ value, low: value - margin, high: value + margin });
    const columns = [
      { id: 'share', label: 'Share', kind: 'share' },
      { id: 'times', label: 'Times', kind: 'number' },
    ];
    const rows = [
      { name: 'Rare', values: { share: around(0.002, 0.002), times: around(0.002, 0.002) } },
      { name: 'Usual', values: { share: around(0.5, 0.031), times: around(-1.5, 0.25) } },
      { name: 'Most', values: { share: 0.999, times: null } },
    ];
    expect(breakdownLines({ title: 'Things', columns, rows })).toEqual([
      '',
      'Things     Share        Times',
      '  Rare    <1%     <0.01',
      '  Usual   50% ±3  −1.50 ±0.25',
      '  Most   >99%         –',
    ]);
  });

  test('draws a heat map on its board, and only lists one that is too large', () => {
    const heatMaps = [{ id: 'walked', title: 'Steps', cells: { a1: 16, b1: 1, b2: 8 } }];
    const on = (width) =>
      heatLines({
        heatMaps,
        board: { grid: { kind: 'hex', width, height: 2 }, tiles: ['a1', 'b1', 'c1', 'b2'] },
      });
    expect(on(3).slice(1, 5)).toEqual(['Steps', '     a b c', '   1 ██░░·', '   2    ▓▓']);
    expect(on(128)).toEqual(['', 'Heat maps', '  Steps most, in times a game: a1 16.00, b2 8.00, b1 1.00.']);
  });
});
