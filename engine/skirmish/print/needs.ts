// Which pieces a pack's games can call for.
import type { Effect, MinorObjective, Objective } from '../../generated/skirmish';
import { effectsIn } from '../content/vocabulary';
import type { Makings } from '../table';
import { mostOf, type Stock } from './stock';

/** Players may bring any battlegroup, so this asks the tables and not the ready ones. */
export function hasEffect({ episode }: Stock, test: (effect: Effect) => boolean): boolean {
  const { skills, traits, weapons, enchantments } = episode;
  return [...skills, ...traits, ...weapons, ...enchantments].some((row) => effectsIn(row).some(test));
}

/** The most that a game with this objective needs. A whole pack can play every objective on every map. */
export function forObjective(
  stock: Stock,
  objective: Objective | MinorObjective,
  needed: (game: Makings) => number,
): number {
  const isPlayed = ({ rules }: Makings): boolean => [rules.objective, ...rules.minors].includes(objective);
  return mostOf(stock, (game) => (stock.isWhole || isPlayed(game) ? needed(game) : 0));
}

/** Few characters that are worth taking cost less. */
const CHEAP_CHARACTER = 35;
/** Beyond this, players print the sheet of tokens twice. */
const LARGEST_SIDE = 30;

/** How many characters one side may have, whether it is a ready one or the players' own. */
export function sideSizeOf({ rules, battlegroups }: Makings): number {
  const own = Math.min(LARGEST_SIDE, Math.floor(rules.pointLimit / CHEAP_CHARACTER));
  return Math.max(own, ...battlegroups.map(({ characters }) => characters.length));
}
