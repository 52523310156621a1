import { availableParallelism } from 'node:os';
import { editText, leversOf, spillText, tunableOf, withEdits } from '../../../engine/balance/tuning/edits';
import type { Lever, Subject } from '../../../engine/balance/tuning/tunable';
import { MEASURING_GAMES, type Proposal, tune, type Tuning } from '../../../engine/balance/tuning/tune';
import { rangeText, tuningSummary } from '../../../engine/balance/tuning/tuning-text';
import type { BotSeating } from '../../../engine/bots/bots';
import { count, listOf, percent } from '../../../engine/core/words';
import { wrongUsage } from '../failure';
import { openNamedDraft, requireShape } from '../named-episode';
import { clearProgress, showProgress } from '../progress-line';
import { refuseBundled, saveInPlace } from '../save-in-place';
import { layTable, type SetupOptions } from '../setup';
import { complain, print, printJson } from '../terminal';
import { threadCrew } from './thread-crew';

/** Each thread must warm up on every candidate, so more than these gain little. */
const USUAL_WORKERS = 8;

interface TuneOptions extends SetupOptions {
  /** In percent. */
  winRate: number;
  allow?: string[];
  apply?: boolean;
  workers?: number;
  json?: boolean;
}

function allowedLevers(subject: Subject, allow?: string[]): Lever[] {
  const levers = leversOf(subject);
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

function proposalLines({ edits, winRate }: Proposal, index: number): string[] {
  const spill = spillText(edits);
  return [
    '',
    `${index + 1}. Wins ${percent(winRate.value)} (${rangeText(winRate)})`,
    ...[...edits.map(editText), ...(spill ? [spill] : [])].map((line) => `   ${line}`),
  ];
}

function reportLines(tuning: Tuning, bots: BotSeating, seconds: number): string[] {
  const players = listOf(Object.entries(bots).map(([seat, level]) => `${level} as ${seat}`));
  const method = `Each proposal’s rate and 95% interval come from ${MEASURING_GAMES} games on the fresh seed ${tuning.freshSeed}.`;
  return [
    `${count(tuning.games, 'game')} in ${seconds.toFixed(1)} s`,
    '',
    tuningSummary(tuning),
    ...tuning.proposals.flatMap(proposalLines),
    '',
    ...(tuning.proposals.length > 0 ? [method] : []),
    `Played by ${players}. Bots are not people, and your table will do differently.`,
  ];
}

function proposalJson({ edits, winRate }: Proposal): object {
  return {
    edits: edits.map(({ lever: { id, name, path, value, alsoIn }, to }) => ({
      id,
      name,
      path,
      from: value,
      to,
      alsoIn,
    })),
    winRate,
  };
}

export async function tuneEpisode(name: string, options: TuneOptions): Promise<void> {
  const { heading, ruleset, game, setup, lookUp, bots: chosen } = await layTable(name, options);
  if (!tunableOf(lookUp(setup.episode)!))
    wrongUsage(
      `${ruleset.name} has no win rate to tune. Edit a copy, and compare the two with simulate --against.`,
    );
  const file = options.apply ? await requireShape(name, await openNamedDraft(name)) : undefined;
  if (file) refuseBundled(name, file, 'tune');
  const subject = { episode: file?.episode ?? lookUp(setup.episode)!, library: lookUp, setup };
  const levers = allowedLevers(subject, options.allow);
  const bots: BotSeating = Object.fromEntries(game.seats.map((seat) => [seat, chosen[seat] ?? 'quick']));
  if (Object.values(bots).includes('strong'))
    complain(['A tuning plays some 20,000 games, which can take “strong” days. Ctrl+C stops it.']);

  const started = performance.now();
  const crew = threadCrew(options.workers ?? Math.min(availableParallelism(), USUAL_WORKERS));
  const wish = { ...subject, bots, levers, target: options.winRate / 100 };
  const tuning = await tune(wish, { crew }, ({ stage, games }) =>
    showProgress({ stage: `${stage}, ${count(games, 'game')}`, done: 0, total: 1 }),
  ).finally(() => {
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
