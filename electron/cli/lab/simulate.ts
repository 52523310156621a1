import { compare, haveSameSeats } from '../../../engine/balance/comparing';
import { portionsFor } from '../../../engine/balance/pace';
import { type Trial, trialOf } from '../../../engine/balance/playing';
import { study } from '../../../engine/balance/study';
import { grouped, many } from '../../../engine/balance/wording';
import type { BotSeating } from '../../../engine/bots/bots';
import { comparisonLines, layTwin } from './against';
import { wrongUsage } from '../failure';
import { onShift, type Worked } from './lab-shift';
import { showProgress } from '../progress-line';
import { reportLines, studyLines } from './report-text';
import { headingOf, layTable, type SetupOptions, type Table } from '../setup';
import { STUDIES, studyFor } from './studies';
import { complain, print, printJson } from '../terminal';
import { wrapped } from '../text-layout';

export const MOST_WORKERS = 256;

interface SimulateOptions extends SetupOptions {
  games: number;
  against?: string;
  workers?: number;
  json?: boolean;
}

/** `quick` takes the seats that `--bot` leaves. */
export function trialAt({ setup, lookUp, game, bots }: Table): Trial {
  const seating: BotSeating = Object.fromEntries(game.seats.map((seat) => [seat, bots[seat] ?? 'quick']));
  return trialOf(setup, lookUp, seating);
}

/** Nothing without a terminal, which saves writing reports that nobody reads. */
function progressTo(total: number): ((soFar: { games: number }) => void) | undefined {
  if (!process.stderr.isTTY) return undefined;
  const show = ({ games }: { games: number }): void =>
    showProgress({ stage: 'Playing (Ctrl+C stops)', done: games, total });
  show({ games: 0 });
  return show;
}

const forShell = (word: string): string =>
  /^[\w./=:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

function playCommand(
  name: string,
  { scenario, mode, set = [], roster = [] }: SetupOptions,
  { setup, bots }: Trial,
): string {
  const levels = new Set(Object.values(bots));
  const seating = levels.size === 1 ? [...levels] : Object.entries(bots).map((pair) => pair.join('='));
  const words = [
    ...(scenario ? ['--scenario', scenario] : []),
    ...(mode ? ['--mode', mode] : []),
    ...set.flatMap((rule) => ['--set', rule]),
    ...roster.flatMap((choice) => ['--roster', choice]),
    ...seating.flatMap((bot) => ['--bot', bot]),
  ];
  return ['portal-tales', 'play', name, ...words, '--seed', String(setup.seed)].map(forShell).join(' ');
}

/** Prints what a shift gave, as JSON with the set-up or as text under the heading. */
function present<Result extends { games: number }>(
  { result, seconds, stopped }: Worked<Result | null>,
  { setup, bots }: Trial,
  options: SimulateOptions,
  linesOf: (result: Result, time: string) => string[],
): void {
  if (!result) return complain(['Stopped before there was anything to report.']);
  if (stopped)
    complain([
      `Stopped after ${grouped(result.games)} of ${grouped(options.games)}. This is what was played so far.`,
    ]);
  if (!options.json) return print(linesOf(result, `in ${seconds.toFixed(2)} s`));
  const { episode, scenario, mode, seed, rules } = setup;
  printJson({ episode, scenario, mode, seed, rules, bots, seconds, stopped, ...result });
}

async function runStudy(name: string, table: Table, options: SimulateOptions): Promise<void> {
  const asked = trialAt(table);
  const { effort, wholeEpisode, counted, run, trialFor } = studyFor(name, asked);
  const trial = trialFor?.(asked) ?? asked;
  const { games, workers } = options;
  const worked = await onShift({ trial, games: games * effort, workers }, (shift) =>
    run(asked, games, shift, progressTo(games)),
  );
  if (worked.result?.games === 0)
    wrongUsage(`--${name} has nothing to study. ${worked.result.findings[0].text}`);
  const { content, setup } = trial;
  const heading = wholeEpisode
    ? `${content[0].title}: the ${name} (${setup.mode}, seed ${setup.seed})`
    : headingOf(content[0], setup);
  present(worked, trial, options, (found, time) => [
    ...wrapped(heading),
    `${counted(found.games)} ${time}`,
    ...studyLines(found),
  ]);
}

async function simulateBoth(against: string, table: Table, options: SimulateOptions): Promise<void> {
  const [before, after] = [trialAt(await layTwin(against, table, options)), trialAt(table)];
  if (!haveSameSeats(before, after))
    wrongUsage(`--against ${against}: Its scenario has other seats, so the games cannot be paired.`);
  const { games, workers } = options;
  const worked = await onShift({ trial: after, games: 2 * games, workers }, (shift) =>
    compare([before, after], games, shift, progressTo(games)),
  );
  present(worked, after, options, (comparison, time) => [
    ...wrapped(`${table.heading}, against ${against}`),
    `${many(comparison.games, 'game')} of each ${time}`,
    ...comparisonLines(comparison, table.game.seats[0]),
  ]);
}

export async function simulateGames(name: string, given: Partial<SimulateOptions>): Promise<void> {
  const table = await layTable(name, given);
  const trial = trialAt(table);
  const options = { ...given, games: given.games ?? portionsFor(trial).command };
  if (options.against !== undefined) return simulateBoth(options.against, table, options);
  const asked = Object.keys(STUDIES).find((study) => study in options);
  if (asked) return runStudy(asked, table, options);
  const { games, workers } = options;
  const worked = await onShift({ trial, games, workers }, (shift) =>
    study(trial, games, shift, progressTo(games)),
  );
  present(worked, trial, options, (report, time) => [
    ...wrapped(table.heading),
    `${many(report.games, 'game')} and ${many(report.actions, 'action')} ${time}`,
    ...reportLines(
      report,
      (gameNumber) => `${playCommand(name, options, trial)} --game-number ${gameNumber}`,
    ),
  ]);
}
