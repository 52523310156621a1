// Follows each scenario from its first draw to every card that can come of it.
import { located } from '../../core/toolkit/located';
import { pointer, type Problem, warning } from '../../core/problems';
import type { EpisodeLookup } from '../../core/ruleset';
import { resolve } from '../../core/toolkit/references';
import { listOf } from '../../core/words';
import type { Champion, Effect, ExpeditionEpisode } from '../../generated/expedition';
import { BASE_DECKS, type Card, cardsFor, type DeckId } from '../content/decks';
import { type DeckName, type SettledRules, settleRules } from '../content/rules';
import { type FullScenario, scenariosOf } from '../content/scenarios';
import { flattened } from '../powers/effects';

/** One deck as one scenario has it. */
interface DeckInPlay {
  name: DeckName;
  cards: Card[];
  isDrawn: boolean;
  /** Where its make-up is set, or would be. */
  path: string;
  isAuthors: boolean;
}

function decksOpenedBy(effects: readonly Effect[], { supply }: SettledRules): DeckId[] {
  return flattened(effects).flatMap((effect) => {
    if (effect.type === 'draw') return effect.deck;
    if (effect.type === 'spawn' && !effect.kind) return 'spawn';
    return effect.type === 'place-token' && effect.token === 'dungeon' && supply.dungeon > 0 ? 'dungeon' : [];
  });
}

function decksAfter({ id, effects }: Card, deck: DeckName, rules: SettledRules): DeckId[] {
  if (effects) return decksOpenedBy(effects, rules);
  if (id === 'challenge') return [deck === 'dungeon' ? 'dungeon-challenge' : 'wilderness-challenge'];
  if (deck !== 'tile') return [];
  // Any tile card turns into wilderness once its tokens have run out.
  return id === 'dungeon' && rules.supply.dungeon > 0 ? ['dungeon', 'wilderness'] : ['wilderness'];
}

/** Players may change the cast at the set-up, so every piece of the episode counts. */
function effectsOfCast(episode: ExpeditionEpisode, scenario: FullScenario, lookUp: EpisodeLookup): Effect[] {
  const cast: (Pick<Champion, 'talents' | 'abilities' | 'items'> | undefined)[] = [
    ...episode.champions,
    ...episode.opponents,
    ...scenario.party.map((each) => resolve(episode, 'champions', each, lookUp)?.content),
    ...scenario.opponents.map((each) => resolve(episode, 'opponents', each, lookUp)?.content),
  ];
  return cast
    .flatMap(({ talents = [], abilities = [], items = [] } = {}) => [...talents, ...abilities, ...items])
    .flatMap(({ effects }) => effects);
}

function follow(
  episode: ExpeditionEpisode,
  scenario: FullScenario,
  path: string,
  lookUp: EpisodeLookup,
): { drawn: Set<DeckId>; decks: DeckInPlay[] } {
  const rules = settleRules(episode.rules, scenario.rules);
  const cardsIn = (deck: DeckName): Card[] =>
    [...cardsFor(episode, deck).values()].filter(({ id }) => rules.decks[deck][id] > 0);
  const openedFrom = (deck: DeckId): DeckId[] => {
    if (deck !== 'wilderness-challenge' && deck !== 'dungeon-challenge')
      return cardsIn(deck).flatMap((card) => decksAfter(card, deck, rules));
    return (episode.challenges ?? [])
      .filter((challenge) => `${challenge.deck}-challenge` === deck)
      .flatMap(({ success, failure }) => decksOpenedBy([...success.effects, ...failure.effects], rules));
  };

  const drawn = new Set<DeckId>(['tile', ...decksOpenedBy(effectsOfCast(episode, scenario, lookUp), rules)]);
  const tokens = resolve(episode, 'maps', scenario.map, lookUp)?.content.tokens;
  if (tokens?.some(({ kind }) => kind === 'dungeon')) drawn.add('dungeon');
  // A set's iterator also visits what is added on the way.
  for (const deck of drawn) for (const next of openedFrom(deck)) drawn.add(next);

  const decks = BASE_DECKS.map((name) => ({
    name,
    cards: cardsIn(name),
    isDrawn: drawn.has(name),
    path: pointer(scenario.rules?.decks?.[name] ? path : '', 'rules', 'decks', name),
    isAuthors: Boolean(scenario.rules?.decks?.[name] ?? episode.rules?.decks?.[name]),
  }));
  return { drawn, decks };
}

function idleEvents(episode: ExpeditionEpisode, decks: DeckInPlay[]): Problem[] {
  const contents = decks.map(({ cards }) => new Set(cards.map(({ id }) => id)));
  return located(episode.events, '/events').flatMap(({ content: { id, name }, path }) => {
    const held = decks.filter((_, index) => contents[index].has(id));
    if (held.some(({ isDrawn }) => isDrawn)) return [];
    const names = [...new Set(held.map((deck) => deck.name))];
    const why = held.length === 0 ? 'it is in no deck' : `nothing draws from the ${listOf(names, 'or')} deck`;
    return warning('never-drawn', path, `The event “${name ?? id}” can never be drawn: ${why}.`);
  });
}

function idleChallenges(episode: ExpeditionEpisode, decks: DeckInPlay[], drawn: Set<DeckId>): Problem[] {
  return located(episode.challenges, '/challenges').flatMap(({ content: { name, deck }, path }) => {
    if (drawn.has(`${deck}-challenge`)) return [];
    const why = decks.some((each) => each.name === deck && each.isDrawn)
      ? `the ${deck} deck has no challenge card`
      : `nothing draws from the ${deck} deck`;
    return warning('never-drawn', path, `The challenge “${name}” can never be drawn: ${why}.`);
  });
}

/** `uses` is one make-up, in each scenario that has it. */
function deckWarnings({ events = [], challenges = [] }: ExpeditionEpisode, uses: DeckInPlay[]): Problem[] {
  const [{ name, cards, path, isAuthors }] = uses;
  if (uses.some(({ isDrawn }) => isDrawn)) {
    const asks = cards.some(({ id, effects }) => id === 'challenge' && !effects);
    if (!asks || challenges.some(({ deck }) => deck === name)) return [];
    const message = `The ${name} deck has challenge cards, but there is no ${name} challenge, so they do nothing.`;
    // An author who has left the deck alone mends this by writing a challenge.
    return [warning('no-challenges', isAuthors ? pointer(path, 'challenge') : '/challenges', message)];
  }
  // An event in such a deck has a warning of its own, with the same cause.
  if (!isAuthors || cards.length === 0 || events.some(({ id }) => cards.some((card) => card.id === id)))
    return [];
  return [warning('never-drawn', path, `Nothing draws from the ${name} deck, so its cards never come up.`)];
}

/** The cards that no scenario can bring into play, and those that bring nothing when they come. */
export function checkDecks(episode: ExpeditionEpisode, lookUp: EpisodeLookup): Problem[] {
  const games = located(scenariosOf(episode), '/scenarios').map(({ content, path }) =>
    follow(episode, content, path, lookUp),
  );
  if (games.length === 0) return [];
  const decks = games.flatMap((game) => game.decks);
  return [
    ...idleEvents(episode, decks),
    ...idleChallenges(episode, decks, new Set(games.flatMap(({ drawn }) => [...drawn]))),
    ...[...new Set(decks.map(({ path }) => path))].flatMap((path) =>
      deckWarnings(
        episode,
        decks.filter((deck) => deck.path === path),
      ),
    ),
  ];
}
