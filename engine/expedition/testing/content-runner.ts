// Proves by play that every power, event and side of a challenge acts, and that something comes of it.
import type { EpisodeLookup } from '../../core/ruleset';
import type { Effect, ExpeditionEpisode, Talent } from '../../generated/expedition';
import type { ExpeditionEvent } from '../events';
import type { Frame } from '../frames';
import { type Listener, rehearse } from './rehearsal';

/** A list of effects is known by its identity, since the rules put that very list on the stack. */
type Effects = readonly Effect[];

interface Subject {
  name: string;
  effects: Effects;
  standing: boolean;
}

export interface ContentReport {
  proven: string[];
  /** Each begins with the name of the content at fault. */
  failures: string[];
}

/** Play ends as soon as everything has been seen. A rare side of a rare card can take hundreds of games. */
const MOST_GAMES = 2000;
const MOST_PAIRS_OF_GAMES = 60;

function subjectsOf({ champions, opponents, events = [], challenges = [] }: ExpeditionEpisode): Subject[] {
  const powersOf = (owner: string, powers: Talent[]): Subject[] =>
    powers.map(({ name, effects, trigger }) => ({
      name: `${name} (${owner})`,
      effects,
      standing: trigger === 'always',
    }));
  return [
    ...champions.flatMap(({ name, talents = [], abilities = [], items = [] }) =>
      powersOf(name, [...talents, ...abilities, ...items]),
    ),
    ...opponents.flatMap(({ name, talents = [] }) => powersOf(name, talents)),
    ...events.map(({ id, name = id, effects }) => ({ name: `${name} (event)`, effects, standing: false })),
    ...challenges.flatMap((challenge) =>
      (['success', 'failure'] as const).map((side) => ({
        name: `${challenge.name} (${side})`,
        effects: challenge[side].effects,
        standing: false,
      })),
    ),
  ];
}

/** Being asked to choose or to take a test is no consequence, and nor is the energy spent on that test. */
function isConsequence(event: ExpeditionEvent): boolean {
  switch (event.type) {
    case 'change':
      return !['reroll', 'boost', 'cost'].includes(event.cause);
    case 'boon':
      return event.boon.amount !== 0;
    case 'test-bonus':
      return event.amount !== 0 && event.cause !== 'boost';
    default:
      return ['moved', 'token', 'spawn', 'stun', 'adjust', 'roll', 'draw', 'discard', 'acquire'].includes(
        event.type,
      );
  }
}

/** The lists being applied for the innermost card or power: its own, and those of its tests and choices. */
function effectsAtWork(stack: readonly Frame[]): Effects[] {
  const begun = stack.flatMap((frame) => (frame.kind === 'effects' && frame.next > 0 ? frame : []));
  return begun
    .filter(({ source }) => source.name === begun.at(-1)!.source.name)
    .map(({ effects }) => effects);
}

function creditConsequences(episode: ExpeditionEpisode, effective: Set<Effects>): Listener {
  let justUsed: Effects | undefined;
  return (event, { stack }) => {
    if (isConsequence(event)) for (const effects of effectsAtWork(stack)) effective.add(effects);
    // A test's die is rolled again only after the power that asked for it has left the stack.
    if (event.type === 'test-roll' && event.reroll && justUsed) effective.add(justUsed);
    if (event.type === 'used') justUsed = effectsOfPower(episode, event.unit, event.power);
    else if (event.type !== 'change' || event.cause !== 'cost') justUsed = undefined;
  };
}

function effectsOfPower({ champions }: ExpeditionEpisode, unit: string, power: string): Effects | undefined {
  const { talents = [], abilities = [], items = [] } = champions.find(({ id }) => id === unit) ?? {};
  return [...talents, ...abilities, ...items].find(({ id }) => id === power)?.effects;
}

function transcript(episode: ExpeditionEpisode, library: EpisodeLookup, seed: number): string {
  const events: ExpeditionEvent[] = [];
  rehearse(episode, library, seed, (event) => events.push(event));
  return JSON.stringify(events);
}

/** A standing power is never used, so it shows only as a difference from the same game without it. */
function changesSomeGame(episode: ExpeditionEpisode, library: EpisodeLookup, { effects }: Subject): boolean {
  const without: ExpeditionEpisode = JSON.parse(
    JSON.stringify(episode, (_, value) => (value === effects ? [] : value)),
  );
  for (let seed = 0; seed < MOST_PAIRS_OF_GAMES; seed++) {
    if (transcript(episode, library, seed) !== transcript(without, library, seed)) return true;
  }
  return false;
}

export function runContent(
  episode: ExpeditionEpisode,
  library: EpisodeLookup = () => undefined,
  mostGames = MOST_GAMES,
): ContentReport {
  const subjects = subjectsOf(episode);
  const effective = new Set<Effects>();
  const settled = ({ standing, effects }: Subject): boolean => standing || effective.has(effects);
  for (let seed = 0; seed < mostGames && !subjects.every(settled); seed++) {
    rehearse(episode, library, seed, creditConsequences(episode, effective));
  }

  const report: ContentReport = { proven: [], failures: [] };
  for (const subject of subjects) {
    const { name, standing, effects } = subject;
    if (standing ? changesSomeGame(episode, library, subject) : effective.has(effects))
      report.proven.push(name);
    else report.failures.push(`${name} ${standing ? 'changed no game' : 'never had a consequence'}`);
  }
  return report;
}
