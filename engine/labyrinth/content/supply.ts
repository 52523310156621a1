// What a game's teams and rooms start from, and what the mode may fill them up with.
import type { Box, Character, Item, LabyrinthEpisode, Scenario } from '../../generated/labyrinth';
import type { Mode } from '../table';
import { type CardKind, LISTS } from './cards';
import type { Catalogue } from './catalogue';
import type { SettledRules } from './rules';

/** Of characters, of objects or of pairs. */
export interface Supply {
  /** How many there are to be: in each team, or in the labyrinth. */
  readonly wanted: number;
  /** What the scenario or the box settles: for each seat, or for pairs a single list. Everybody knows it. */
  readonly given: readonly (readonly number[])[];
  /** What the rest comes from, with an entry for each copy. A pool is used only when those before it are empty. */
  readonly pools: readonly (readonly number[])[];
}

export interface Order {
  episode: LabyrinthEpisode;
  scenario: Scenario;
  rules: SettledRules;
  mode: Mode;
  /** In Stand-Alone. */
  box: Box | undefined;
  seats: number;
  catalogue: Catalogue;
}

/** Takes out one entry for each that is taken. */
export function without(pool: readonly number[], taken: readonly number[]): number[] {
  const left = [...pool];
  for (const each of taken) {
    const index = left.indexOf(each);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

const MOST_COPIES = 6;

/** A draft's number can be out of range. */
export function copiesOf(content: Character | Item): number {
  return Math.min((content as Item).copies ?? 1, MOST_COPIES);
}

/** A box that fits whole is simply taken, with nothing left to chance. */
function withBox(given: readonly number[], box: readonly number[], wanted: number): readonly number[] {
  const whole = [...given, ...without(box, given)];
  return whole.length <= wanted ? whole : given;
}

export function cardSupply(
  { episode, scenario, rules, mode, box, seats, catalogue }: Order,
  kind: CardKind,
): Supply {
  const list = LISTS[kind];
  const indices = (references: string[] = []): number[] =>
    references.map((each) => catalogue.card(kind, each));
  const banned = (scenario.banned ?? []).map((reference) => catalogue.token(reference));
  const allowed = (card: number): boolean => !banned.includes(card) && !catalogue.cards[card].content.neutral;
  const all = episode[list].flatMap((content) => Array.from({ length: copiesOf(content) }, () => content.id));
  const [pool, boxed] = [indices(all).filter(allowed), indices(box?.[list]).filter(allowed)];

  const { teams = [] } = scenario;
  const given = Array.from({ length: seats }, (_, seat) =>
    withBox(indices(teams[seat % teams.length]?.[list]), boxed, rules[list]),
  );
  if (mode !== 'draft') return { wanted: rules[list], given, pools: [boxed, pool] };
  // All draft from one set, in equal shares.
  const share = Math.floor(without(pool, given.flat()).length / seats);
  const least = Math.min(...given.map(({ length }) => length));
  return { wanted: Math.min(rules[list], least + share), given, pools: [pool] };
}

export function pairSupply({ episode, scenario, box, catalogue }: Order, wanted: number): Supply {
  const fixed = (scenario.fixtures ?? []).flatMap(({ pair }) => (pair ? catalogue.pair(pair) : []));
  const indices = (references: string[] = []): number[] => [
    ...new Set(references.map((each) => catalogue.pair(each))),
  ];
  const free = (references?: string[]): number[] => without(indices(references), fixed);
  const spare = box ? (episode.boxes ?? []).flatMap(({ spare, pairs = [] }) => (spare ? pairs : [])) : [];
  return {
    wanted,
    given: [withBox(indices(scenario.pairs), free(box?.pairs), wanted)],
    pools: [free(box?.pairs), free(spare), free(episode.pairs.map(({ id }) => id))],
  };
}

/** What can still be had, with an entry for each copy. */
export function leftIn({ pools }: Supply, taken: readonly number[]): number[] {
  for (const pool of pools) {
    const left = without(pool, taken);
    if (left.length > 0) return left;
  }
  return [];
}
