// In play the app applies the built-in cards, and they need only a line. On paper each says its whole rule.
import type { ExpeditionEpisode, Tier } from '../../../generated/expedition';
import type { DeckId } from '../../content/decks';
import { settleRules } from '../../content/rules';
import { scenariosOf } from '../../content/scenarios';

/** One card serves every scenario, so it gives the episode's number, and says so if they do not all agree. */
function ruled(episode: ExpeditionEpisode, rule: 'restHealing' | 'hazardRating', unit = ''): string {
  const usual = settleRules(episode.rules)[rule];
  const values = new Set(scenariosOf(episode).map(({ rules }) => settleRules(episode.rules, rules)[rule]));
  return values.size === 1 ? `${[...values][0]}${unit}` : `${usual}${unit} (or as the set-up page says)`;
}

function spawnRule(tier: Tier): string {
  return `Put the first ${tier} opponent that is not on the map on the ${tier} spawn tile, at full health. If there is none, put a minion there, if one is left. If the tile is taken, use the nearest free one.`;
}

const OR_WILDERNESS = 'If you cannot place one, draw a wilderness event instead.';

/** The rule of a card that has neither effects nor a challenge. */
export function builtInRule(id: string, deck: DeckId, episode: ExpeditionEpisode): string {
  switch (id) {
    case 'wilderness':
      return 'Draw a wilderness event.';
    case 'dungeon':
      return `Place a dungeon on your tile, and draw a dungeon event. ${OR_WILDERNESS}`;
    case 'settlement':
      return `Place a settlement on your tile. Gain 1 energy and ${ruled(episode, 'restHealing', ' health')}, then you may shop. ${OR_WILDERNESS}`;
    case 'portal':
      return 'Place a portal on your tile, and gain 1 experience. If you cannot place one, draw again instead, unless this deck holds only portals.';
    case 'hazard':
      return `Place a hazard on your tile, if it has no token and one is left. A champion who passes over it tests against ${ruled(episode, 'hazardRating')}, and stops there on a failure.`;
    case 'catastrophe':
      return 'If you are in a dungeon, return its token to the supply and place a ruin there. If no ruin is left, nothing happens.';
    case 'challenge':
      return `Draw a ${deck} challenge. Roll two dice and add your skill: at its rating or above you succeed. Then do as it says.`;
    default:
      return spawnRule(id as Tier);
  }
}
