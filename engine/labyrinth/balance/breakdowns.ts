// The report's tables.
import type { Breakdown } from '../../balance/report';
import { type ColumnPlan, tabulate } from '../../balance/tables';
import { capitalised } from '../../core/words';
import type { Card } from '../content/cards';
import type { Cause } from '../events';
import { type Terrain, TERRAIN_NAMES } from '../rooms/terrain';
import { type Evidence, perReveal, perToken, shareOfPoints, shareOfTokens } from './figures';
import { CAUSES, type Readings, type Source, SOURCES } from './scorer';
import { showsUses } from './uses';

const SOURCE_NAMES: Record<Source, string> = {
  escape: 'Escapes',
  treasure: 'Treasure carried out',
  grail: 'The Grail',
  kill: 'Kills',
  suicide: 'A rival killing its own',
  pentacle: 'Pentacles held at the end',
};
const CAUSE_NAMES: Partial<Record<Cause, string>> = {
  combat: 'Combat',
  fire: 'Fire',
  carrier: 'Being carried by one who fell',
};

type Counted = keyof Readings;

type CardColumn = (counter: Counted, label: string, about: string) => ColumnPlan<Card>;

/** `share` is of a card's tokens, and `each` a mean for one of them. */
function cardColumns(evidence: Evidence): { fielded: ColumnPlan<Card>; share: CardColumn; each: CardColumn } {
  const { fielded } = evidence.counts;
  return {
    fielded: ['share', 'Fielded', 'Games that had at least one.', ({ index }) => fielded.share(index)],
    share: (counter, label, about) => [
      'share',
      label,
      about,
      (card) => (counter === 'used' && !showsUses(card) ? null : shareOfTokens(evidence, counter, card)),
    ],
    each: (counter, label, about) => [
      'number',
      label,
      about,
      (card) => (counter === 'uses' && !showsUses(card) ? null : perToken(evidence, counter, card)),
    ],
  };
}

function characterTable(evidence: Evidence): Breakdown {
  const { fielded, share, each } = cardColumns(evidence);
  const about =
    'What one token does in a game, hidden or not. The worth study measures what it adds in wins.';
  return tabulate({ id: 'characters', title: 'Characters', about }, evidence.characters, {
    fielded,
    points: each('earned', 'Points', 'What it scores for its seat, by escaping and by killing.'),
    escapes: share('escaped', 'Escapes', 'Tokens that get out, on foot or carried.'),
    dies: share('lost', 'Dies', 'Tokens that are killed.'),
    kills: each('kills', 'Kills', 'Enemies who die by its action, or in a fight that it leads.'),
    uses: each('uses', 'Trait actions', 'Actions that one of its own traits gives it, such as healing.'),
  });
}

function objectTable(evidence: Evidence): Breakdown {
  const { fielded, share, each } = cardColumns(evidence);
  const about =
    'What becomes of one token in a game, hidden or not. The worth study measures what it adds in wins.';
  return tabulate({ id: 'objects', title: 'Objects', about }, evidence.objects, {
    fielded,
    taken: share('taken', 'Picked up', 'Tokens that anybody picks up.'),
    used: share('used', 'Used', 'Tokens that serve in an action, a fight, an escape or on an obstacle.'),
    uses: each('uses', 'Uses', 'How many times it serves.'),
    escapes: share('escaped', 'Carried out', 'Tokens that leave with a character who escapes.'),
    destroyed: share('lost', 'Destroyed', 'Tokens that are lost to the terrain, and not used up.'),
  });
}

function roomTable(evidence: Evidence): Breakdown {
  const { dealt, revealed } = evidence.counts;
  const about = 'The last four columns count the games in which the room lay face up.';
  type Room = Evidence['rooms'][number];
  const each = (counter: Counted, label: string, text: string): ColumnPlan<Room> => [
    'number',
    label,
    text,
    (room) => perReveal(evidence, counter, room),
  ];
  return tabulate({ id: 'rooms', title: 'Rooms', about }, evidence.rooms, {
    dealt: ['share', 'Dealt', 'Games that had its pair.', ({ index }) => dealt.share(index)],
    revealed: [
      'share',
      'Revealed',
      'Of those, the games in which it was turned face up.',
      ({ index }) => (dealt.games(index) === 0 ? null : revealed.share(index, dealt.games(index))),
    ],
    turned: each('turned', 'Turns', 'Times that it is rotated.'),
    entered: each('entered', 'Entered', 'Times that a character comes in from outside it.'),
    fights: each('roomFights', 'Fights', 'Attacks on somebody who stands in it.'),
    deaths: each('roomDeaths', 'Deaths', 'Characters who die in it.'),
  });
}

function seatTable({ table, counts }: Evidence): Breakdown {
  const seats = table.seats.map(({ id, name }, slot) => ({ id, name, slot }));
  const each = (counter: Counted, label: string, about: string): ColumnPlan<{ slot: number }> => [
    'number',
    label,
    about,
    ({ slot }) => counts[counter].mean(slot),
  ];
  return tabulate({ id: 'seats', title: 'Seats' }, seats, {
    points: each('seatPoints', 'Points', 'Its own at the end of a game, without a partner’s.'),
    escapes: each('seatEscapes', 'Escapes', 'Its characters who walk out, in a game.'),
    kills: each('seatKills', 'Kills', 'Enemies whom its characters kill.'),
    losses: each('seatLosses', 'Losses', 'Its characters who die.'),
  });
}

function pointTable(evidence: Evidence): Breakdown {
  const { points } = evidence.counts;
  const sources = SOURCES.map((id, slot) => ({ id, name: SOURCE_NAMES[id], slot })).filter(
    ({ id, slot }) => id === 'escape' || id === 'kill' || points.games(slot) > 0,
  );
  return tabulate({ id: 'points', title: 'Points' }, sources, {
    share: [
      'share',
      'Of all points',
      'Its part in all that was scored.',
      ({ id }) => shareOfPoints(evidence, id),
    ],
    points: [
      'number',
      'In a game',
      'Points that all seats together score by it.',
      ({ slot }) => points.mean(slot),
    ],
    games: ['share', 'Games', 'Those in which it scores at all.', ({ slot }) => points.share(slot)],
  });
}

function deathTable({ counts: { deaths } }: Evidence): Breakdown {
  const causes = CAUSES.map((id, slot) => ({
    id,
    name: CAUSE_NAMES[id] ?? capitalised(TERRAIN_NAMES[id as Terrain] ?? id),
    slot,
  }))
    .filter(({ slot }) => deaths.games(slot) > 0)
    .sort((a, b) => deaths.total(b.slot) - deaths.total(a.slot));
  return tabulate({ id: 'deaths', title: 'Causes of death' }, causes, {
    deaths: ['number', 'In a game', 'Characters who die of it.', ({ slot }) => deaths.mean(slot)],
    games: ['share', 'Games', 'Those in which anybody does.', ({ slot }) => deaths.share(slot)],
  });
}

export function breakdownsOf(evidence: Evidence): Breakdown[] {
  return [characterTable, objectTable, roomTable, pointTable, deathTable, seatTable]
    .map((tableOf) => tableOf(evidence))
    .filter(({ rows }) => rows.length > 0);
}

export function neverUsedIn({ counts, characters, objects, rooms }: Evidence): string[] {
  return [
    ...characters.filter(({ index }) => counts.fielded.games(index) === 0),
    ...objects.filter((card) => counts[showsUses(card) ? 'used' : 'taken'].games(card.index) === 0),
    ...rooms.filter(({ index }) => counts.revealed.games(index) === 0),
  ].map(({ name }) => name);
}
