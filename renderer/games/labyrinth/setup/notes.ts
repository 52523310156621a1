// What the set-up screen says of modes and scenarios, in a line each.
import { count, listOf } from '../../../../engine/core/words';
import { NONE } from '../../../../engine/labyrinth/rooms/board';
import type { Mode, Table } from '../../../../engine/labyrinth/table';
import { DEED_EMBLEMS, emblemOf, STAT_EMBLEMS, TRAIT_EMBLEMS } from '../looks';

export interface Note {
  emblem: string;
  text: string;
}

export const MODE_NOTES: Record<Mode, Note> = {
  'free-choice': { emblem: 'domino-mask', text: 'Each player picks in secret, from all that there is.' },
  'mutual-choice': { emblem: 'shaking-hands', text: 'You pick in turn, and every team gets each pick.' },
  draft: { emblem: 'card-pick', text: 'You pick in turn from one set, so no two teams are alike.' },
  'random-equal': { emblem: 'scales', text: 'Chance picks one team, and everybody plays it.' },
  'total-random': { emblem: 'card-random', text: 'Chance deals each player a secret team of their own.' },
  'stand-alone': { emblem: 'cardboard-box', text: 'Everybody plays the pieces of one box.' },
};

export function factsOf({ board, supplies, target }: Table): Note[] {
  return [
    { emblem: STAT_EMBLEMS.room, text: count(board.places.length, 'room') },
    { emblem: STAT_EMBLEMS.points, text: `Played to ${count(target, 'point')}` },
    {
      emblem: 'three-friends',
      text: `${count(supplies.character.wanted, 'character')} and ${count(supplies.object.wanted, 'object')} each`,
    },
  ];
}

/** How a scenario differs from the plain game. */
export function specialRulesOf({ rules, seats, grail, fixedTokens, cards, scenario }: Table): Note[] {
  const notes: Note[] = [];
  const note = (emblem: string, text: string): void => void notes.push({ emblem, text });
  if (rules.runners)
    note('run', 'Two teams on two levels. Each has a Runner, who escapes, and a Blocker, who hunts.');
  if (rules.taps) note(DEED_EMBLEMS.tap, 'A gear can flood one square with water or lava, for a turn.');
  if (rules.vessels)
    note(DEED_EMBLEMS.pump, 'A gear floods or drains a room, and does the opposite to its twin.');
  if (grail !== NONE)
    note(TRAIT_EMBLEMS.grail, 'The Grail lies over the hole in the middle. Carry it out for extra points.');
  if (!rules.allies && seats.length > 2) note(DEED_EMBLEMS.attack, 'Nobody may join another’s combat.');
  for (const [card, fixed] of Map.groupBy(fixedTokens, (each) => cards[each.card])) {
    const rooms = `${fixed.length > 1 ? 'rooms' : 'room'} ${listOf(fixed.map(({ place }) => `${place + 1}`))}`;
    note(emblemOf(card), `${fixed[0].fromEachTeam ? `Each player’s ${card.name}` : card.name}: in ${rooms}.`);
  }
  const banned = cards.filter(({ id }) => scenario.banned?.includes(id)).map(({ name }) => name);
  if (banned.length > 0) note('interdiction', `No ${listOf(banned, 'or')}.`);
  return notes;
}

/** What the scenario leaves to the mode, such as "Teams and rooms". */
export function whatIsOpen({ scenario, rules, supplies }: Table): string {
  const hasRooms = (scenario.pairs?.length ?? 0) >= supplies.pair.wanted;
  const hasTeams = scenario.teams?.every(
    ({ characters = [], objects = [] }) =>
      characters.length >= rules.characters && objects.length >= rules.objects,
  );
  return hasRooms ? 'Teams' : hasTeams ? 'Rooms' : 'Teams and rooms';
}
