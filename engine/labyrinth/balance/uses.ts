// When a card's own powers are seen to act.
import { DEED_NAMES } from '../actions';
import { type Card, has, hasFor, type TraitType } from '../content/cards';
import type { EventOf, LabyrinthEvent } from '../events';
import { FOOTINGS } from '../rooms/terrain';
import type { Whereabouts } from './whereabouts';

/** The traits of an object that act without an action, and that an event betrays. */
const SEEN_AT_WORK: readonly TraitType[] = [
  'confusion',
  'dragonslayer',
  'treasure',
  'grail',
  'rope',
  'cross',
];

/** A use of any other card cannot be seen, so there is no count of them. */
export function showsUses({ kind, traits }: Card): boolean {
  return traits.some((trait) => {
    if ((DEED_NAMES as readonly string[]).includes(trait.type)) return true;
    if (kind === 'character') return false;
    return trait.type === 'bonus'
      ? ['attacking', 'defending'].includes(trait.when)
      : SEEN_AT_WORK.includes(trait.type);
  });
}

function weaponsIn({ attack, defence }: EventOf<'fought'>, game: Whereabouts): string[] {
  const sides = [
    { when: 'attacking', own: attack, foes: defence },
    { when: 'defending', own: defence, foes: attack },
  ];
  return sides.flatMap(({ when, own, foes }) => {
    const facesDragon = foes.fighters.some(({ token }) => has(game.cardOf(token).traits, 'dragon'));
    return own.fighters
      .flatMap(({ token }) => game.objectsOf(token))
      .filter((item) =>
        game
          .cardOf(item)
          .traits.some((trait) =>
            trait.type === 'bonus' ? trait.when === when : trait.type === 'dragonslayer' && facesDragon,
          ),
      );
  });
}

/** Those of some objects that bear a character on an obstacle. */
function footingAt(at: string, items: string[], game: Whereabouts): string[] {
  const spot = game.spotAt(game.cellNamed(at));
  const terrain = spot?.room.plan.terrain[spot.square];
  if (!terrain || FOOTINGS[terrain] !== 'obstacle') return [];
  return items.filter((item) => {
    const { traits } = game.cardOf(item);
    return hasFor(traits, 'cross', terrain) || (has(traits, 'rope') && terrain !== 'rocks');
  });
}

/** The tokens whose powers an event shows at work. `game` has yet to follow it. */
export function usedIn(event: LabyrinthEvent, game: Whereabouts): string[] {
  const having = (items: string[], ...types: TraitType[]): string[] =>
    items.filter((item) => types.some((type) => has(game.cardOf(item).traits, type)));
  switch (event.type) {
    case 'deed':
      return event.source ? [event.source] : having([event.token], event.deed as TraitType);
    // A scroll that is read once is spent before it confuses, and one that is kept is still held.
    case 'spent':
      return having([event.item], 'confusion');
    case 'confused':
      return having(game.objectsOf(event.token), 'confusion').slice(0, 1);
    case 'fought':
      return weaponsIn(event, game);
    case 'escaped':
      return having(event.load, 'treasure', 'grail');
    case 'scored':
      return event.reason === 'grail' ? having(game.objectsOf(event.token), 'grail') : [];
    case 'moved':
      return event.how === 'step' ? footingAt(event.to, game.objectsOf(event.token), game) : [];
    case 'dropped':
      return footingAt(event.at, [event.item], game);
    default:
      return [];
  }
}
