// From the SET-UP options to a game that is ready to start.
import { randomInt } from 'node:crypto';
import { type BotLevel, BOTS, type BotSeating, isBotLevel } from '../../engine/bots/bots';
import type { Game } from '../../engine/core/game';
import { errorsIn, ProblemError } from '../../engine/core/problems';
import { MAX_SEED } from '../../engine/core/random';
import type { Roster } from '../../engine/core/roster';
import type { Episode, EpisodeLookup, Ruleset, Setup } from '../../engine/core/ruleset';
import { isRecord } from '../../engine/core/schema';
import { listOf } from '../../engine/core/words';
import { lookUpFrom, rulesetOf } from '../../engine/episodes';
import { EXIT, Failure, wrongUsage } from './failure';
import { problemLine, readNamedEpisode, readNamedRoster } from './named-episode';
import { complain } from './terminal';

export interface SetupOptions {
  scenario?: string;
  mode?: string;
  seed?: number;
  bot?: string[];
  set?: string[];
  roster?: string[];
}

export interface Table {
  /** Says what is played, for the top of a report. */
  heading: string;
  ruleset: Ruleset;
  lookUp: EpisodeLookup;
  setup: Setup;
  game: Game;
  bots: BotSeating;
}

export function oneOf(known: readonly string[], kind: string, wanted = known[0]): string {
  if (!known.includes(wanted)) wrongUsage(`There is no ${kind} “${wanted}”. Choose ${listOf(known, 'or')}.`);
  return wanted;
}

/** JSON where it is JSON, and else the bare word. */
function valueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function rulesFrom(assignments: readonly string[]): Record<string, unknown> {
  const rules: Record<string, unknown> = {};
  for (const assignment of assignments) {
    const [, key, text] =
      /^([a-z0-9][\w-]*(?:\.[a-z0-9][\w-]*)*)=(.+)$/is.exec(assignment) ??
      wrongUsage(`--set takes KEY=VALUE, as in supply.minion=2, and not “${assignment}”.`);
    const steps = key.split('.');
    const last = steps.pop()!;
    let group = rules;
    for (const step of steps) {
      if (!Object.hasOwn(group, step) || !isRecord(group[step])) group[step] = {};
      group = group[step] as Record<string, unknown>;
    }
    group[last] = valueOf(text);
  }
  return rules;
}

function levelNamed(name: string): BotLevel {
  if (isBotLevel(name)) return name;
  return wrongUsage(`There is no bot “${name}”. Choose ${listOf(Object.keys(BOTS), 'or')}.`);
}

/** A level for one seat goes over a level for all, in whichever order they come. */
function botsFrom(choices: readonly string[], seats: readonly string[]): BotSeating {
  const forAll: Record<string, BotLevel> = {};
  const forOne: Record<string, BotLevel> = {};
  for (const choice of choices) {
    const [, seat, name] = /^(?:([^=]*)=)?(.*)$/s.exec(choice)!;
    const level = levelNamed(name);
    if (seat === undefined) for (const each of seats) forAll[each] = level;
    else forOne[oneOf(seats, 'seat', seat)] = level;
  }
  return { ...forAll, ...forOne };
}

/** By seat. */
async function rostersFrom(choices: readonly string[], ruleset: Ruleset): Promise<Record<string, Roster>> {
  if (choices.length > 0 && !ruleset.choicesWith)
    wrongUsage(`${ruleset.name} has no rosters, so it takes no --roster.`);
  const rosters: [string, Roster][] = [];
  for (const choice of choices) {
    const [, seat, file] =
      /^([^=]+)=(.+)$/s.exec(choice) ??
      wrongUsage(`--roster takes SEAT=FILE, as in red=mine.ptroster, and not “${choice}”.`);
    const roster = await readNamedRoster(file);
    if (roster.ruleset !== ruleset.id) wrongUsage(`--roster ${choice}: It is not for ${ruleset.name}.`);
    rosters.push([seat, roster]);
  }
  return Object.fromEntries(rosters);
}

/** The episode is known to be playable, so whatever is refused here came from the options. */
function createGame(ruleset: Ruleset, setup: Setup, lookUp: EpisodeLookup): Game {
  try {
    return ruleset.createGame(setup, lookUp);
  } catch (thrown) {
    if (!(thrown instanceof ProblemError)) throw thrown;
    return wrongUsage(thrown.message);
  }
}

async function playableEpisode(name: string): Promise<{ episode: Episode; lookUp: EpisodeLookup }> {
  const { value: episode, problems, library } = await readNamedEpisode(name);
  const lines = (episode ? problems : errorsIn(problems)).map((problem) => problemLine(name, problem));
  if (!episode) throw new Failure(EXIT.badInput, lines);
  complain(lines);
  return { episode, lookUp: lookUpFrom(episode, library) };
}

export function headingOf(episode: Episode, { scenario, mode, seed }: Setup): string {
  const { name } = rulesetOf(episode)
    .scenarios(episode)
    .find(({ id }) => id === scenario)!;
  return `${episode.title}: ${name} (${mode}, seed ${seed})`;
}

export async function layTable(name: string, options: SetupOptions): Promise<Table> {
  const rules = rulesFrom(options.set ?? []);
  const { episode, lookUp } = await playableEpisode(name);
  const ruleset = rulesetOf(episode);
  const scenarios = ruleset.scenarios(episode).map(({ id }) => id);
  const rosters = await rostersFrom(options.roster ?? [], ruleset);
  const setup: Setup = {
    episode: episode.id,
    scenario: oneOf(scenarios, 'scenario', options.scenario),
    mode: oneOf(ruleset.modes, 'mode', options.mode),
    seed: options.seed ?? randomInt(MAX_SEED),
    rules,
    ...(options.roster && { choices: ruleset.choicesWith!(rosters) }),
  };
  const game = createGame(ruleset, setup, lookUp);
  for (const seat of Object.keys(rosters)) oneOf(game.seats, 'seat', seat);
  const heading = headingOf(episode, setup);
  return { heading, ruleset, lookUp, setup, game, bots: botsFrom(options.bot ?? [], game.seats) };
}
