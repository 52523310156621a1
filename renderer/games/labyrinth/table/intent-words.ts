// What an intent is called, what it costs, and what would come of it.
import { count, listOf } from '../../../../engine/core/words';
import { twinOf } from '../../../../engine/labyrinth/content/catalogue';
import type { LabyrinthEvent } from '../../../../engine/labyrinth/events';
import { type Fight, fightBetween } from '../../../../engine/labyrinth/queries/fights';
import { eventsOf, outlookOf } from '../../../../engine/labyrinth/queries/outlook';
import type { Route } from '../../../../engine/labyrinth/queries/routes';
import { edgeOf, opposite, SIDE_NAMES } from '../../../../engine/labyrinth/rooms/plan';
import { TERRAIN_NAMES } from '../../../../engine/labyrinth/rooms/terrain';
import { dungeonOf } from '../../../../engine/labyrinth/rules/dungeon';
import type { Play } from '../../../../engine/labyrinth/rules/play';
import { cardOf, tokenNamed } from '../../../../engine/labyrinth/rules/tokens';
import type { Token } from '../../../../engine/labyrinth/state';
import { readTokenId, tokenName } from '../../../../engine/labyrinth/table';
import { DEED_WORDS } from '../../../../engine/labyrinth/text/deed-text';
import { describeEvent } from '../../../../engine/labyrinth/text/log';
import type { NoteLine } from '../../../play/chart/note';
import type { Intent } from './intents';

const LEVEL_WORDS: Record<string, string> = {
  flooded: 'Flood this room',
  normal: 'Bring this room back to normal',
  drained: 'Drain this room',
};
const ILLUSION_WORDS: Record<string, string> = {
  pit: 'Conjure a pit',
  rubble: 'Conjure rubble',
  remove: 'Dispel the illusion',
};
/** The events that a preview tells of. */
const CONSEQUENCES: LabyrinthEvent['type'][] = [
  'died',
  'destroyed',
  'escaped',
  'scored',
  'bridge-broke',
  'level',
  'edge',
];

function deedLabel(play: Play, { token, act, aim = {} }: Intent): string {
  const { table, state } = play;
  const { deed } = act!;
  const { label } = DEED_WORDS[deed];
  const [target, square] = [aim.token && tokenName(table, aim.token), table.board.names[aim.cell ?? -1]];
  const laid = state.rooms[aim.place ?? -1];
  const isTwin = laid && state.rooms[table.board.placeAt[token.at]]?.room === twinOf(laid.room);
  switch (deed) {
    case 'rotate':
      return `Turn ${isTwin ? 'the twin' : 'this room'} ${aim.way}`;
    case 'pump':
      return LEVEL_WORDS[aim.way!];
    case 'inversion':
      return `Turn room ${aim.place! + 1}, ${table.rooms[laid!.room].name}, half round`;
    case 'reveal':
    case 'far-reveal':
      return `Reveal room ${aim.place! + 1}`;
    case 'illusion':
      return `${ILLUSION_WORDS[aim.way!]} on ${square}`;
    case 'telekinesis':
      return `Fly ${target} to ${square}`;
    case 'tap':
      return `Flood ${square} with ${aim.way === 'lava' ? 'lava' : `water from ${table.board.names[tapSource(play, aim.cell!, aim.way!)]}`}`;
    case 'fire':
      return `Fire at ${target}`;
    case 'search':
      return `Take from the ${TERRAIN_NAMES[dungeonOf(play).terrain[aim.cell!]]}`;
    default:
      return target ? `${label} ${target}` : square ? `${label}: ${square}` : label;
  }
}

export function labelOf(play: Play, intent: Intent): string {
  const { token, route, act } = intent;
  if (act) return deedLabel(play, intent);
  if (!route) return `Choose ${tokenName(play.table, token.id)}`;
  const square = play.table.board.names[route.to];
  const last = route.actions.at(-1)!;
  if (last.type === 'take') return `Pick up ${tokenName(play.table, last.token)}`;
  if (outlookOf(play, token, route).fate === 'escaped') return `Escape at ${square}`;
  return route.open ? `Go to ${square}` : `Move to ${square}`;
}

export function costOf({ route, act }: Intent): string {
  const points = (route?.points ?? 0) + Number(act !== undefined);
  const jumps = (route?.jumpCards ?? 0) + Number(act?.deed === 'jump');
  return listOf([
    ...(route?.steps ? [count(route.steps, 'step')] : []),
    ...(points > 0 ? [count(points, 'action point')] : []),
    ...(jumps > 0 ? [count(jumps, 'jump card')] : []),
  ]);
}

/** The position in which the deed would be done. */
const playAt = (play: Play, { route }: Intent): Play =>
  route ? { table: play.table, state: route.after } : play;

export function fightFor(play: Play, intent: Intent): Fight | undefined {
  if (intent.act?.deed !== 'attack') return undefined;
  const there = playAt(play, intent);
  return fightBetween(
    there,
    there.state.tokens[intent.token.index],
    tokenNamed(there.state, intent.aim!.token!),
  );
}

export function turnFor({ act, aim }: Intent): { place: number; quarters: number } | undefined {
  if (act?.deed === 'inversion') return { place: aim!.place!, quarters: 2 };
  return act?.deed === 'rotate'
    ? { place: aim!.place!, quarters: aim!.way === 'clockwise' ? 1 : -1 }
    : undefined;
}

function routeLines(play: Play, token: Token, route: Route): NoteLine[] {
  const { fate, gain, taken } = outlookOf(play, token, route);
  const lines: NoteLine[] = [];
  const names = taken.map(({ id }) => tokenName(play.table, id));
  if (taken.length > 0 && route.actions.at(-1)!.type !== 'take')
    lines.push({ text: `Picks up ${listOf(names)}.`, tone: 'good' });
  if (route.open)
    lines.push({
      text: `The move stays open, with ${count(route.open.left, 'step')} left to go on, take, drop or swap.`,
    });
  if (fate === 'dead')
    lines.push({ text: `${tokenName(play.table, token.id)} would die here.`, tone: 'refusal' });
  if (gain > 0) lines.push({ text: `Scores ${count(gain, 'victory point')}.`, tone: 'good' });
  else if (fate === 'escaped') lines.push({ text: 'Leaves the game, and scores nothing.', tone: 'risk' });
  return lines;
}

function isOwnLoss({ table, state }: Play, event: LabyrinthEvent): boolean {
  return (
    event.type === 'died' &&
    readTokenId(table, event.token).seat?.colour === table.seats[state.turn.seat].colour
  );
}

function deedLines(play: Play, intent: Intent): NoteLine[] {
  const fight = fightFor(play, intent);
  if (fight)
    return [
      { text: `Strength ${fight.sides[0].strength} against ${fight.sides[1].strength}, before the cards.` },
    ];
  const source = intent.act!.source && cardOf(play, tokenNamed(play.state, intent.act!.source));
  const told = eventsOf(playAt(play, intent), intent.act!, intent.aim!)
    .filter(({ type }) => CONSEQUENCES.includes(type))
    .map((event): NoteLine => ({
      text: describeEvent(play.table, event)!,
      tone: isOwnLoss(play, event) ? 'refusal' : event.type === 'scored' ? undefined : 'risk',
    }));
  return source && source.once ? [...told, { text: `Uses up the ${source.name}.`, tone: 'quiet' }] : told;
}

/** What would come of it. The death of a friend is told in the tone of a refusal. */
export function consequencesOf(play: Play, intent: Intent): NoteLine[] {
  const { token, route, act } = intent;
  return [...(route ? routeLines(play, token, route) : []), ...(act ? deedLines(play, intent) : [])];
}

/** Where the water of a tap comes from, given the side to which it flows. */
function tapSource({ table }: Play, cell: number, flow: string): number {
  return table.board.beyond[edgeOf(cell, opposite(SIDE_NAMES.findIndex((name) => name === flow)))];
}
