// The tracks down the edges of a unit's card. A marker lies beside the card and points at a number.
import type { ExpeditionEpisode } from '../../../generated/expedition';
import { fromChallenge, fromEvent } from '../../content/decks';
import { championCard, opponentCard, type UnitCard } from '../../content/unit-cards';
import { type Reach, reachOfCard, reachOfUnit, sideOf } from './reach';

export interface Track {
  resource: 'health' | 'energy';
  /** The maximum that the unit starts with. */
  usual: number;
  /** As far as powers and cards can raise that. */
  most: number;
}

/** Up to here every value has a space. A longer track has ones and tens, with a marker for each. */
const LONGEST_PLAIN = 15;
const LONGEST = 199;

function isRaise({ effect }: Reach): boolean {
  return effect.type === 'stat' && effect.stat.startsWith('max-') && effect.amount > 0;
}

/** The effects in an episode by which a unit's maximum can be raised from outside its own card. */
export function giftsIn(episode: ExpeditionEpisode, guests: readonly UnitCard[] = []): Reach[] {
  const { champions, opponents, events = [], challenges = [] } = episode;
  const units = [
    ...champions.map((each) => championCard(each, each.id, episode)),
    ...opponents.map((each) => opponentCard(each, each.id, episode)),
    ...guests,
  ];
  const cards = [...events.map(fromEvent), ...challenges.map(fromChallenge)];
  return [...units.flatMap(reachOfUnit), ...cards.flatMap(reachOfCard)].filter(
    (reach) => isRaise(reach) && !reach.isOwn,
  );
}

/** Each track has room for every raise once. */
export function tracksOf(card: UnitCard, gifts: readonly Reach[]): Track[] {
  const raises = [
    ...reachOfUnit(card).filter((reach) => reach.isOwn && isRaise(reach)),
    ...gifts.filter(({ side }) => side === sideOf(card)),
  ];
  const track = (resource: Track['resource']): Track => {
    const most = raises.reduce(
      (sum, { effect }) =>
        sum + (effect.type === 'stat' && effect.stat === `max-${resource}` ? effect.amount : 0),
      card[resource],
    );
    return { resource, usual: card[resource], most: Math.min(most, LONGEST) };
  };
  return card.kind === 'champion' ? [track('health'), track('energy')] : [track('health')];
}

/** The spaces of a track, in a run for each of its markers. The markers add up to the value. */
export function runsOf({ most }: Track): number[][] {
  const upTo = (last: number, step = 1): number[] =>
    Array.from({ length: last + 1 }, (_, index) => index * step);
  if (most <= LONGEST_PLAIN) return [upTo(most)];
  const tens = upTo(Math.min(9, Math.floor(most / 10)), 10).slice(1);
  return [upTo(9), tens, ...(most >= 100 ? [[100]] : [])];
}
