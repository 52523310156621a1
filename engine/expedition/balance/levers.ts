// The numbers of a scenario that may be tuned, and how far.
import { lever, type Place, type Range, rulePlace, rulesPathOf } from '../../balance/tuning/levers';
import type { Lever, Tunable } from '../../balance/tuning/tunable';
import { pointer } from '../../core/problems';
import { resolve } from '../../core/toolkit/references';
import { capitalised, possessive } from '../../core/words';
import { valueAt } from '../../editing/pointers';
import type { ExpeditionEpisode, Scenario } from '../../generated/expedition';
import { BASE_DECKS } from '../content/decks';
import { type FullScenario, scenariosOf } from '../content/scenarios';
import { gather, type Gathered } from '../set-up';
import { RANGES } from './levers-ranges';
import { ruleName } from './levers-parts';

function otherScenarios({ episode, scenario }: Gathered): FullScenario[] {
  return scenariosOf(episode).filter(({ id }) => id !== scenario.id);
}

const namesOf = (scenarios: Scenario[]): string[] => scenarios.map(({ name }) => name);

type Cast = 'champions' | 'opponents';
type CardOf<Shelf extends Cast> = ExpeditionEpisode[Shelf][number];

interface Member<Card> {
  card: Card;
  /** The pointer to the card. */
  base: string;
  at(keys: string, words: string): Place;
}

/** The episode's own cards in the cast. A guest is tuned in its own episode. */
function castOf<Shelf extends Cast>(table: Gathered, shelf: Shelf): Member<CardOf<Shelf>>[] {
  const { episode, scenario } = table;
  const list = shelf === 'champions' ? 'party' : 'opponents';
  const own = (reference: string): CardOf<Shelf> | [] =>
    resolve(episode, shelf, reference, () => undefined)?.content ?? [];
  return scenario[list].flatMap(own).map((card) => {
    const base = pointer('', shelf, episode[shelf].indexOf(card as never));
    const alsoIn = namesOf(otherScenarios(table).filter((each) => each[list].flatMap(own).includes(card)));
    const at = (keys: string, words: string): Place => ({
      id: `${shelf}.${card.id}.${keys}`,
      group: shelf,
      name: `${possessive(card.name)} ${words}`,
      path: pointer(base, ...keys.split('.')),
      alsoIn,
    });
    return { card, base, at };
  });
}

function opponentLevers(table: Gathered): Lever[] {
  return castOf(table, 'opponents').flatMap(({ card, at }) => [
    lever(at('health', 'health'), card.health, RANGES.enemyHealth),
    lever(at('damage', 'damage'), card.damage, RANGES.enemyDamage),
    lever(at('rating', 'rating'), card.rating, RANGES.rating),
    lever(at('dice', 'movement dice'), card.dice, RANGES.enemyDice),
    lever(at('reward.gold', 'reward in gold'), card.reward.gold ?? 0, RANGES.boon),
    lever(at('reward.experience', 'reward in experience'), card.reward.experience ?? 0, RANGES.boon),
  ]);
}

function championLevers(table: Gathered): Lever[] {
  return castOf(table, 'champions').flatMap(({ card, base, at }) => {
    const prices = (['abilities', 'items'] as const).flatMap((list) =>
      (card[list] ?? []).map(({ id, name, price }, index) => {
        const place = { ...at(`${list}.${id}.price`, ''), path: pointer(base, list, index, 'price') };
        return lever({ ...place, group: 'prices', name: `Price of ${name}` }, price, RANGES.price);
      }),
    );
    return [
      lever(at('health', 'health'), card.health, RANGES.health),
      lever(at('skill', 'skill'), card.skill, RANGES.skill),
      lever(at('energy', 'energy'), card.energy, RANGES.strength),
      lever(at('damage', 'damage'), card.damage ?? 1, RANGES.strength),
      ...prices,
    ];
  });
}

function challengeLevers(table: Gathered): Lever[] {
  const alsoIn = namesOf(otherScenarios(table));
  return (table.episode.challenges ?? []).map(({ id, name, rating }, index) => {
    const place = { id: `challenges.${id}.rating`, path: pointer('/challenges', index, 'rating'), alsoIn };
    return lever({ ...place, group: 'challenges', name: `Rating of ${name}` }, rating, RANGES.rating);
  });
}

function ruleLevers(table: Gathered): Lever[] {
  const { rules, lossLimit, scenario, setup, map } = table;
  const rule = (key: string, range: Range, group = 'rules', name = ruleName(key)): Lever[] => {
    const keys = key.split('.');
    if (valueAt(setup.rules, pointer('', ...keys)) !== undefined) return [];
    const value = key === 'lossLimit' ? lossLimit : (valueAt(rules, pointer('', ...keys)) as number);
    return [lever({ ...rulePlace(table, otherScenarios(table), keys), group, name }, value, range)];
  };
  const minion = (key: string, range: Range): Lever[] =>
    rule(`minion.${key}`, range, 'opponents', `${possessive(rules.minion.name)} ${key}`);
  const supply = (kind: string, helps: Range['helps']): Lever[] => {
    const placed = map.tokens?.filter((token) => token.kind === kind).length ?? 0;
    return rule(`supply.${kind}`, { ...RANGES.supply, floor: Math.max(1, placed), helps });
  };
  return [
    ...minion('health', RANGES.enemyHealth),
    ...minion('damage', RANGES.enemyDamage),
    ...minion('rating', RANGES.rating),
    ...rule('roundLimit', { ...RANGES.roundLimit, step: Math.max(1, Math.floor(rules.roundLimit / 20)) }),
    ...rule('lossLimit', { ...RANGES.lossLimit, ceiling: scenario.party.length }),
    ...rule('movementDice', RANGES.movementDice),
    ...rule('hazardRating', RANGES.rating),
    ...rule('startEnergy', RANGES.boon),
    ...rule('restHealing', RANGES.boon),
    ...supply('minion', 'less'),
    ...supply('hazard', 'less'),
    ...supply('settlement', 'more'),
  ];
}

/** A deck that a scenario names replaces the inherited one whole, so one count needs all the others with it. */
function deckLevers(table: Gathered): Lever[] {
  const { decks, rules, setup } = table;
  return BASE_DECKS.filter((deck) => valueAt(setup.rules, `/decks/${deck}`) === undefined).flatMap((deck) =>
    decks[deck].cards.map(({ id, name }, index) => {
      const words = `${capitalised(name)} cards in the ${deck} deck`;
      const needs = { path: pointer(rulesPathOf(table), 'decks', deck), value: rules.decks[deck] };
      const place = rulePlace(table, otherScenarios(table), ['decks', deck, id]);
      return lever({ ...place, group: 'decks', name: words, needs }, decks[deck].counts[index], RANGES.cards);
    }),
  );
}

export const expeditionTunable: Tunable = {
  groups: ['opponents', 'champions', 'challenges', 'prices', 'decks', 'rules'].map((id) => ({
    id,
    name: capitalised(id),
  })),
  levers(setup, lookUp) {
    const table = gather(setup, lookUp);
    return [opponentLevers, championLevers, challengeLevers, deckLevers, ruleLevers].flatMap((of) =>
      of(table),
    );
  },
};
