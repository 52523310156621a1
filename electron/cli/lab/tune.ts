import { availableParallelism } from 'node:os';
import { editText, leversOf, tunableOf, withEdits } from '../../../engine/balance/tuning/edits';
import { effortFor, gamesExpected } from '../../../engine/balance/tuning/effort';
import { sidesToTune, type TunedSide } from '../../../engine/balance/tuning/sides';
import type { Lever, Subject } from '../../../engine/balance/tuning/tunable';
import { type Proposal, tune, type Tuning } from '../../../engine/balance/tuning/tune';
import { notesOn, rangeText, timeLeftText, tuningSummary } from '../../../engine/balance/tuning/tuning-text';
import { many } from '../../../engine/balance/wording';
import type { BotSeating } from '../../../engine/bots/bots';
import { count, listOf, percent } from '../../../engine/core/words';
import { wrongUsage } from '../failure';
import { openNamedDraft, requireShape } from '../named-episode';
import { clearProgress, showProgress } from '../progress-line';
import { refuseBundled, saveInPlace } from '../save-in-place';
import { layTable, oneOf, type SetupOptions } from '../setup';
import { complain, print, printJson } from '../terminal';
import { threadCrew } from './thread-crew';

/** Each thread must warm up on every candidate, so more than these gain little. */
const USUAL_WORKERS = 8;

interface TuneOptions extends SetupOptions {
  /** In percent. */
  winRate?: number;
  side?: string;
  allow?: string[];
  apply?: boolean;
  workers?: number;
  json?: boolean;
}

function chosenSide(subject: Subject, wanted?: string): TunedSide {
  const sides = sidesToTune(subject);
  const chosen = oneOf(
    sides.map(({ id }) => id),
    'side',
    wanted,
  );
  return sides.find(({ id }) => id === chosen)!;
}

function allowedLevers(subject: Subject, side: string, allow?: string[]): Lever[] {
  const levers = leversOf(subject, side);
  if (!allow) return levers;
  const names = allow.flatMap((list) => list.split(',')).map((name) => name.trim());
  const groups = tunableOf(subject.episode)!.groups.map(({ id }) => id);
  const unknown = names.find((name) => !groups.includes(name) && !levers.some(({ id }) => id === name));
  if (unknown !== undefined) {
    const example = levers.length > 0 ? `, or single numbers such as ${levers[0].id}` : '';
    wrongUsage(`--allow takes ${listOf(groups)}${example}. This scenario has no “${unknown}” to tune.`);
  }
  return levers.filter(({ id, group }) => names.includes(group) || names.includes(id));
}

function proposalLines({ side, measuredGames }: Tuning, proposal: Proposal, index: number): string[] {
  const { edits, winRate } = proposal;
  const notes = notesOn(proposal, side.id, measuredGames);
  const wins = side.equal === undefined ? 'Wins' : `${side.name} wins`;
  return [
    '',
    `${index + 1}. ${wins} ${percent(winRate.value)} (${rangeText(winRate)})`,
    ...[...edits.map(editText), ...notes].map((line) => `   ${line}`),
  ];
}

function reportLines(tuning: Tuning, bots: BotSeating, seconds: number): string[] {
  const players = listOf(Object.entries(bots).map(([seat, level]) => `${level} as ${seat}`));
  const method = `Each proposal’s rate and 95% interval come from ${tuning.measuredGames} games on the fresh seed ${tuning.freshSeed}.`;
  return [
    `${count(tuning.games, 'game')} in ${seconds.toFixed(1)} s`,
    '',
    tuningSummary(tuning),
    ...tuning.proposals.flatMap((proposal, index) => proposalLines(tuning, proposal, index)),
    '',
    ...(tuning.proposals.length > 0 ? [method] : []),
    `Played by ${players}. Bots are not people, and your table will do differently.`,
  ];
}

function proposalJson({ edits, ...figures }: Proposal): object {
  return {
    edits: edits.map(({ lever: { id, name, path, value, alsoIn }, to }) => ({
      id,
      name,
      path,
      from: value,
      to,
      alsoIn,
    })),
    ...figures,
  };
}

export async function tuneEpisode(name: string, options: TuneOptions): Promise<void> {
  const { heading, ruleset, game, setup, lookUp, bots: chosen } = await layTable(name, options);
  if (!tunableOf(lookUp(setup.episode)!))
    wrongUsage(
      `${ruleset.name} has no numbers to tune. Edit a copy, and compare the two with simulate --against.`,
    );
  const file = options.apply ? await requireShape(name, await openNamedDraft(name)) : undefined;
  if (file) refuseBundled(name, file, 'tune');
  const subject = { episode: file?.episode ?? lookUp(setup.episode)!, library: lookUp, setup };
  const side = chosenSide(subject, options.side);
  const target = options.winRate === undefined ? side.equal : options.winRate / 100;
  if (target === undefined)
    wrongUsage(`Say with --win-rate how often the ${side.id} should win, from 1 to 99.`);
  const levers = allowedLevers(subject, side.id, options.allow);
  const expected = gamesExpected(levers.length, effortFor(subject.episode));
  const bots: BotSeating = Object.fromEntries(game.seats.map((seat) => [seat, chosen[seat] ?? 'quick']));
  if (Object.values(bots).includes('strong'))
    complain([
      `This tuning plays some ${many(expected, 'game')}, which can take “strong” days. Ctrl+C stops it.`,
    ]);

  const started = performance.now();
  const crew = threadCrew(options.workers ?? Math.min(availableParallelism(), USUAL_WORKERS));
  const wish = { ...subject, bots, levers, side: side.id, target };
  const tuning = await tune(wish, { crew }, (progress) => {
    const left = timeLeftText(progress, expected, performance.now() - started);
    const stage = [progress.stage, count(progress.games, 'game'), left].filter(Boolean).join(', ');
    showProgress({ stage, done: 0, total: 1 });
  }).finally(() => {
    crew.disband();
    clearProgress();
  });
  const seconds = (performance.now() - started) / 1000;

  // Printed first, so that a save that fails does not lose the search.
  if (!options.json) print([heading, ...reportLines(tuning, bots, seconds)]);
  const applied = file !== undefined && tuning.status === 'reached';
  const notes = applied ? await saveInPlace(file, withEdits(file.episode, tuning.proposals[0].edits)) : [];
  if (options.json) {
    const { episode, scenario, mode, seed, rules } = setup;
    const proposals = tuning.proposals.map(proposalJson);
    complain(notes);
    printJson({
      ...tuning,
      proposals,
      applied,
      seconds,
      episode,
      scenario,
      mode,
      seed,
      rules,
      bots,
    });
  } else if (file)
    print(['', applied ? `Proposal 1 is saved in ${file.path}.` : 'Nothing was saved.', ...notes]);
}
