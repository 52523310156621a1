import {
  type Block,
  type Chapter,
  glossary,
  type Medium,
  paragraph,
  type Rulebook,
} from '../../core/rulebook';
import type { LabyrinthEpisode } from '../../generated/labyrinth';
import { has } from '../content/cards';
import type { SettledRules } from '../content/rules';
import { atTheTable } from './chapters/at-the-table';
import { howToPlay, settingUp, theLabyrinth } from './chapters/basics';
import { characters, objects } from './chapters/cards';
import { combat, scoring } from './chapters/combat';
import { waysToPlay } from './chapters/modes';
import { terrain } from './chapters/terrain';
import { traitsInDetail } from './chapters/traits';
import { moving, theTurn } from './chapters/turn';
import { type Special, specialRule, SPECIALS } from './special-rules';

export const CREDIT =
  'Labyrinth follows Dungeon Twister and its expansions, designed by Christophe Boelinger. The wording here is our own, and so are the marked rulings, which settle what the published rules leave open.';

/** Whether the rules in force, or any scenario of the episode, can call for a special rule. */
function isCalledFor(special: Special, rules: SettledRules, episode: LabyrinthEpisode): boolean {
  const { scenarios = [], layouts } = episode;
  if (special === 'grail')
    return (
      layouts.some(({ hole }) => hole) && episode.objects.some(({ traits = [] }) => has(traits, 'grail'))
    );
  if (special === 'neutral') {
    const loose = scenarios
      .flatMap(({ fixtures = [] }) => fixtures)
      .filter(({ fromEachTeam }) => !fromEachTeam);
    return loose.some(({ token }) => token && !episode.objects.some(({ id }) => id === token));
  }
  const layers = scenarios.flatMap((scenario) => [scenario, ...(scenario.variants ?? [])]);
  return rules[special] || layers.some((layer) => layer.rules?.[special]);
}

function specialRules(specials: readonly Special[], rules: SettledRules, medium: Medium): Chapter {
  const blocks = specials.flatMap((special): Block[] => {
    const { title, emblem, points, scoring } = specialRule(special, rules, medium);
    return [
      glossary({ term: title, emblem, prose: points[0] }),
      { kind: 'list', ordered: false, items: [...points.slice(1), ...scoring] },
    ];
  });
  const opening = paragraph(
    'These hold only in the scenarios that call for them, where they go before the other rules.',
  );
  return { id: 'special-rules', title: 'Special rules', blocks: [opening, ...blocks] };
}

/** The rules for players, with the numbers in force. Given the episode, they list its cards, and only the traits and special rules that it uses. */
export function labyrinthRulebook(
  rules: SettledRules,
  episode?: LabyrinthEpisode,
  medium: Medium = 'screen',
): Rulebook {
  const specials = SPECIALS.filter((special) => !episode || isCalledFor(special, rules, episode));
  const cards = episode && [...episode.characters, ...episode.objects];
  const traits = cards?.flatMap(({ traits = [] }) => traits.map(({ type }) => type));
  return {
    title: 'The rules of Labyrinth',
    credit: CREDIT,
    chapters: [
      howToPlay(rules, medium),
      ...(medium === 'paper' ? [atTheTable()] : []),
      theLabyrinth(),
      settingUp(rules, medium),
      theTurn(rules),
      moving(),
      combat(rules),
      scoring(rules),
      terrain(),
      ...(episode?.characters.length ? [characters(episode)] : []),
      ...(episode?.objects.length ? [objects(episode)] : []),
      traitsInDetail(traits),
      waysToPlay(medium),
      ...(specials.length > 0 ? [specialRules(specials, rules, medium)] : []),
    ],
  };
}
