import type { Medium, Rulebook } from '../../core/rulebook';
import type { ExpeditionEpisode } from '../../generated/expedition';
import type { SettledRules } from '../content/rules';
import { atTheTable } from './chapters/at-the-table';
import { howToPlay, theMap } from './chapters/basics';
import { enemies, enemiesOnTheirOwn, fighting } from './chapters/enemies';
import { decks, exploring } from './chapters/exploring';
import { theEnd, waysToPlay } from './chapters/modes';
import { moving, tests } from './chapters/moving';
import { powers, powersInDetail } from './chapters/powers';

export const CREDIT =
  'Expedition follows GRIMLORE Portal Tales, designed by Heiko Jacobs. The wording here is our own, and so are the marked rulings, which settle what the published rules leave open.';

/** The rules for players, with the numbers and variants in force. Given the episode, the decks list its own events. */
export function expeditionRulebook(
  rules: SettledRules,
  episode: Pick<ExpeditionEpisode, 'events'> = {},
  medium: Medium = 'screen',
): Rulebook {
  return {
    title: 'The rules of Expedition',
    credit: CREDIT,
    chapters: [
      howToPlay(rules, medium),
      ...(medium === 'paper' ? [atTheTable(rules)] : []),
      theMap(rules),
      moving(rules),
      tests(),
      exploring(rules),
      decks(rules, episode),
      enemies(rules),
      fighting(rules),
      enemiesOnTheirOwn(medium),
      powers(medium),
      theEnd(rules),
      waysToPlay(medium),
      powersInDetail(medium),
    ],
  };
}
