// Every place where an episode of Expedition refers to one of its things.
import { located, type Located } from '../../core/toolkit/located';
import { pointer } from '../../core/problems';
import type { Mention } from '../../editing/authoring';
import { nameOf } from '../../editing/things';
import type { ExpeditionEpisode, Rules, Scenario } from '../../generated/expedition';
import { powersOf } from '../checks/powers';
import { BASE_DECKS, BUILT_IN_CARDS } from '../content/decks';

function inDecks(rules: Rules | undefined, path: string, owner: string): Mention[] {
  return BASE_DECKS.flatMap((deck) =>
    Object.keys(rules?.decks?.[deck] ?? {}).map((reference) => ({
      list: 'events',
      reference,
      path: pointer(path, 'rules', 'decks', deck, reference),
      isKey: true,
      where: `the ${deck} deck of ${owner}`,
      // When an event that replaces a built-in card goes, that card comes back.
      goesWithIt: !BUILT_IN_CARDS[deck].some(({ id }) => id === reference),
    })),
  );
}

function inScenario({ content, path }: Located<Scenario>): Mention[] {
  const owner = `the scenario “${nameOf(content)}”`;
  const cast = (list: string, field: 'party' | 'opponents'): Mention[] =>
    located(content[field], pointer(path, field)).map((each) => ({
      list,
      reference: each.content,
      path: each.path,
      where: `the ${field} of ${owner}`,
      goesWithIt: true,
    }));
  return [
    { list: 'maps', reference: content.map, path: pointer(path, 'map'), where: owner, goesWithIt: false },
    ...cast('champions', 'party'),
    ...cast('opponents', 'opponents'),
    ...inDecks(content.rules, path, owner),
  ];
}

function inConditions(episode: ExpeditionEpisode): Mention[] {
  const powers = [
    ...located(episode.champions, '/champions').flatMap((unit) => powersOf(unit, 'champion')),
    ...located(episode.opponents, '/opponents').flatMap((unit) => powersOf(unit, 'opponent')),
  ];
  return powers.flatMap(({ content: power, path }) =>
    power.conditions.flatMap((condition, index) => {
      if (condition.type !== 'card' || condition.card === undefined) return [];
      const { deck, card } = condition;
      const isChallenge = deck ? deck === 'challenge' : episode.challenges?.some(({ id }) => id === card);
      return {
        list: isChallenge ? 'challenges' : 'events',
        reference: card,
        path: pointer(path, 'conditions', index, 'card'),
        where: `a condition of “${power.name}”`,
        goesWithIt: false,
      };
    }),
  );
}

export function mentionsIn(episode: ExpeditionEpisode): Mention[] {
  return [
    ...inDecks(episode.rules, '', 'the episode'),
    ...located(episode.scenarios, '/scenarios').flatMap(inScenario),
    ...inConditions(episode),
  ];
}
