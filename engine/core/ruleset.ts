import type { Setup } from '../generated/save';
import type { Game } from './game';
import type { FORMAT } from './limits';
import type { FormatMigrations, StateMigrations } from './reading/migrating';
import type { Checked } from './problems';
import type { Roster } from './roster';

export type { Setup };

/** What the episodes of every ruleset have in common. */
export interface Episode {
  format: typeof FORMAT;
  ruleset: string;
  id: string;
  title: string;
  author?: string;
  version?: string;
  licence?: string;
  credits?: string;
  description?: string;
  emblem?: string;
  cover?: string;
}

/** Finds an episode by id, for references of the form `episode/id`. What it returns fits its schema. */
export type EpisodeLookup = (id: string) => Episode | undefined;

export interface CheckContext {
  lookUp: EpisodeLookup;
  /** Says why a picture such as `art/wolf.png` cannot be used, as in "does not exist", or null if it can. */
  artFault(path: string): string | null;
}

export interface ScenarioSummary {
  id: string;
  name: string;
}

/** One kind of game, as shared code sees it. */
export interface Ruleset<Content extends Episode = Episode, Rules extends Game = Game> {
  readonly id: string;
  readonly name: string;
  /** The first is the default. */
  readonly modes: readonly string[];
  /** Goes up when a state, an event or a written action changes its shape. */
  readonly stateVersion: number;
  /** One for each version of the state after the first. */
  readonly stateMigrations?: StateMigrations;
  /** What each format changed in this game's own episodes, rosters and set-ups. */
  readonly migrations?: FormatMigrations;

  /** The first level of checking. There is a value unless there are errors. */
  checkSchema(data: unknown): Checked<Content>;
  /** The second level: references, reachable targets, art. There is a value unless there are errors. */
  checkPlayability(episode: Content, context: CheckContext): Checked<Content>;
  /** Where players keep rosters: checks one against its schema. */
  checkRoster?(data: unknown): Checked<Roster>;
  /** And the choices of a set-up in which some seats bring theirs. */
  choicesWith?(rosters: Readonly<Record<string, Roster>>): Setup['choices'];

  scenarios(episode: Content): ScenarioSummary[];
  /** Those of the modes that make a difference to a scenario, the first among them. Without this, all do. */
  modesOf?(episode: Content, scenario: string, lookUp: EpisodeLookup): readonly string[];
  /** Throws a ProblemError if the set-up names something unknown or cannot be played. */
  createGame(setup: Setup, lookUp: EpisodeLookup): Rules;
  /** The episodes that a save must carry, cut down to what the set-up and its sequels use. */
  contentFor(setup: Setup, lookUp: EpisodeLookup): Content[];
}

export function lookUpIn(episodes: readonly Episode[]): EpisodeLookup {
  return (id) => episodes.find((episode) => episode.id === id);
}
