// All that decides how a scenario plays, and nothing else.
import { type Part, withoutLooks } from '../../balance/parts';
import { rulesPathOf } from '../../balance/tuning/levers';
import { pointer } from '../../core/problems';
import type { EpisodeLookup } from '../../core/ruleset';
import { resolve } from '../../core/toolkit/references';
import { capitalised } from '../../core/words';
import { valueAt } from '../../editing/pointers';
import { BASE_DECKS } from '../content/decks';
import type { Shelf } from '../content/scenarios';
import type { Gathered } from '../set-up';

const RULE_NAMES: Record<string, string> = {
  roundLimit: 'Last round',
  lossLimit: 'Champions out to lose',
  startEnergy: 'Starting energy',
  restHealing: 'Healing from rest',
  exploreOnce: 'Explore each tile once',
  stopAfterAttack: 'Enemies stop after attacking',
  struck: 'A struck champion',
};

/** For a key such as `hazardRating` or `supply.minion`. */
export function ruleName(key: string): string {
  const [head, member] = key.split('.');
  if (member) return capitalised(head === 'decks' ? `${member} deck` : `${member} ${head}`);
  return RULE_NAMES[key] ?? capitalised(key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
}

function ruleParts(table: Gathered): Part[] {
  const { decks, supply, minion, ...plain } = { ...table.rules, lossLimit: table.lossLimit };
  const rule = (key: string, substance: unknown, name = ruleName(key)): Part => {
    const own = pointer(rulesPathOf(table), ...key.split('.'));
    const path = valueAt(table.episode, own) === undefined ? pointer('/rules', ...key.split('.')) : own;
    return { id: `rules.${key}`, name, path, substance };
  };
  return [
    ...Object.entries(withoutLooks(plain) as object).map(([key, value]) => rule(key, value)),
    ...Object.entries(supply).map(([kind, tokens]) => rule(`supply.${kind}`, tokens)),
    ...BASE_DECKS.map((deck) => rule(`decks.${deck}`, decks[deck])),
    rule('minion', withoutLooks(minion), minion.name),
  ];
}

export function partsOf(table: Gathered, lookUp: EpisodeLookup): Part[] {
  const { episode, scenario, rules } = table;
  const part = (
    list: Shelf | 'challenges' | 'events',
    card: { id: string; name?: string },
    id = card.id,
  ): Part => {
    const index = episode[list]!.indexOf(card as never);
    const path = index < 0 ? null : pointer('', list, index);
    return { id: `${list}.${id}`, name: card.name ?? card.id, path, substance: withoutLooks(card) };
  };
  const cast = (shelf: Shelf, references: string[]): Part[] =>
    references.map((reference) => {
      const { content, id } = resolve(episode, shelf, reference, lookUp)!;
      return part(shelf, content, id);
    });
  const isDealt = ({ id }: { id: string }): boolean => BASE_DECKS.some((deck) => rules.decks[deck][id] > 0);
  return [
    ...cast('maps', [scenario.map]),
    ...cast('champions', scenario.party),
    ...cast('opponents', scenario.opponents),
    ...(episode.challenges ?? []).map((card) => part('challenges', card)),
    ...(episode.events ?? []).filter(isDealt).map((card) => part('events', card)),
    ...ruleParts(table),
  ];
}
