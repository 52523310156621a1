import { capitalised, count, listOf, withArticle } from '../../core/words';
import type { DeedName } from '../actions';
import type { Cause, EventOf, FightingSide, LabyrinthEvent } from '../events';
import { TERRAIN_NAMES } from '../rooms/terrain';
import type { Outcome } from '../state';
import { type Table, tokenName } from '../table';

export const OUTCOME_NAMES: Record<Outcome, string> = {
  victory: 'Target reached',
  emptied: 'Nobody left',
  deadlock: 'Nobody can score',
  stalemate: 'Stalemate',
  timeout: 'Out of time',
};

export const winnersText = (names: readonly string[]): string =>
  `${listOf(names)} ${names.length > 1 ? 'win' : 'wins'}.`;

/** The names that sentences are made of. */
interface Names {
  seat(id: string | null): string;
  token(id: string): string;
  card(id: string): string;
  pair(id: string): string;
  room(id: string): string;
}

function namesOn(table: Table): Names {
  const among = (things: readonly { id: string; name: string }[], id: string | null): string | undefined =>
    things.find((each) => each.id === id)?.name;
  return {
    seat: (id) => among(table.seats, id) ?? 'Chance',
    token: (id) => tokenName(table, id),
    card: (id) => among(table.cards, id)!,
    pair: (id) => table.pairs.find((pair) => pair.id === id)!.content.name,
    room: (id) => among(table.rooms, id)!,
  };
}

function causeText(cause: Cause): string {
  if (cause === 'combat') return 'in the combat';
  if (cause === 'carrier') return 'with its carrier';
  if (cause === 'referee') return 'by the referee’s word';
  if (cause === 'fire') return 'in the flames';
  return `${cause === 'rocks' ? 'under' : 'in'} the ${TERRAIN_NAMES[cause]}`;
}

const sum = ({ total, card }: FightingSide): string => `${total - card} + card ${card} = ${total}`;

/** The deeds whose other events do not say who did them. */
const DOINGS: Partial<Record<DeedName, string>> = {
  reveal: 'reveals a room',
  'far-reveal': 'reveals a room from afar',
  rotate: 'works a gear',
  tap: 'opens a tap',
  pump: 'changes the water level',
  heal: 'tends a wound',
  regenerate: 'regenerates',
  bathe: 'uses the fountain',
  repulsion: 'gives a push',
  illusion: 'works an illusion',
  telekinesis: 'uses telekinesis',
};

const MOTIONS = {
  jump: 'jumps',
  'wall-walk': 'walks through the wall',
  teleport: 'teleports',
  push: 'is pushed',
  dodge: 'flees',
  telekinesis: 'flies',
};

const EDGE_CHANGES = {
  opened: 'opens the portcullis',
  closed: 'closes the portcullis',
  broken: 'breaks the portcullis',
  breached: 'breaks the wall',
};

const REASONS = {
  escape: '',
  kill: '',
  suicide: ', as a rival killed its own character',
  grail: ' for bringing the Grail home',
};
const FIRSTS = { choosing: 'chooses first', hiding: 'hides the first token', playing: 'plays first' };
const ARRIVALS = { summoned: 'is summoned on', restored: 'is made anew on', returned: 'returns to' };

const SENTENCES: { [Type in LabyrinthEvent['type']]: (event: EventOf<Type>, names: Names) => string | null } =
  {
    first: ({ seat, of }, names) => `${names.seat(seat)} ${FIRSTS[of]}.`,
    pair: ({ by, secret }, names) =>
      `${names.seat(by)} picks ${secret ? names.pair(secret) : 'a pair of rooms'}.`,
    'pair-settled': () => null,
    'pair-split': ({ room }, names) =>
      `${names.room(room)} lies on the first level, and its twin on the second.`,
    recruited({ by, seat, kind, secret }, names) {
      const team = seat === null ? ' for every team' : seat === by ? '' : ` for ${names.seat(seat)}`;
      return `${names.seat(by)} picks ${secret ? names.card(secret) : withArticle(kind)}${team}.`;
    },
    'lined-up': ({ seat, at, secret }, names) =>
      `${names.seat(seat)} puts ${secret ? names.card(secret) : 'a character'} on ${at}.`,
    'hiding-place': () => null,
    hidden: ({ seat, place, secret }, names) =>
      `${names.seat(seat)} hides ${secret ? names.card(secret) : 'a token'} in room ${place}.`,
    'lines-shown': () => 'The characters on the starting lines are shown.',

    round: ({ round }) => `Round ${round}.`,
    turn: ({ seat }, names) => `${names.seat(seat)}’s turn.`,
    'action-card': ({ seat, value }, names) => `${names.seat(seat)} plays the ${value}.`,
    deed: ({ deed, token }, names) => (DOINGS[deed] ? `${names.token(token)} ${DOINGS[deed]}.` : null),
    'turn-ended': ({ seat, unspent }, names) =>
      unspent > 0 ? `${names.seat(seat)} leaves ${count(unspent, 'action point')} unspent.` : null,

    revealed: ({ place, room, tokens }, names) =>
      `Room ${place} is ${names.room(room)}${tokens.length > 0 ? `, with ${listOf(tokens.map(names.token))}` : ''}.`,
    rotated: ({ place, room, quarters }, names) =>
      `${names.room(room)} (room ${place}) turns ${quarters === 2 ? 'half round' : quarters > 0 ? 'clockwise' : 'counter-clockwise'}.`,
    placed: ({ seat, token, at }, names) => `${names.seat(seat)} places ${names.token(token)} on ${at}.`,
    'crowded-out': ({ token, place }, names) =>
      `${names.token(token)} finds no square in room ${place}, and leaves the game.`,
    moved: ({ token, to, how }, names) =>
      how === 'step' || how === 'referee' ? null : `${names.token(token)} ${MOTIONS[how]} to ${to}.`,
    stopped: ({ token, at, steps }, names) => `${names.token(token)} moves ${count(steps, 'step')} to ${at}.`,
    took: ({ token, item, from }, names) =>
      `${names.token(token)} takes ${names.token(item)}${from ? ` from ${names.token(from)}` : ''}.`,
    dropped: ({ token, item, at }, names) => `${names.token(token)} leaves ${names.token(item)} on ${at}.`,
    appeared: ({ token, at, how }, names) =>
      how === 'found' || how === 'referee' ? null : `${names.token(token)} ${ARRIVALS[how]} ${at}.`,
    spent: ({ token, item }, names) => `${names.token(token)} uses up ${names.token(item)}.`,
    edge: ({ token, at, beyond, change }, names) =>
      `${names.token(token)} ${EDGE_CHANGES[change]} between ${at} and ${beyond}.`,
    illusion: ({ kind, at, stands }) =>
      stands
        ? `${kind === 'pit' ? 'A false pit' : 'False rubble'} appears on ${at}.`
        : `The false ${kind} on ${at} vanishes.`,
    flood: ({ at, terrain, stands }) =>
      stands ? `${capitalised(terrain)} floods ${at}.` : `The ${terrain} on ${at} ebbs away.`,
    level: ({ place, room, level }, names) =>
      `${names.room(room)} (room ${place}) is ${level === 'normal' ? 'back at its normal level' : level}.`,
    'bridge-broke': ({ at }) => `The bridge on ${at} breaks.`,
    searched: ({ token, at, terrain }, names) => `${names.token(token)} searches the ${terrain} on ${at}.`,
    'extra-points': ({ token, points, how }, names) =>
      `${names.token(token)} ${how === 'charm' ? 'is charmed for' : 'gains'} ${count(points, 'action point')}.`,
    fire: ({ token, to }, names) => `${names.token(token)} sends fire at ${to}.`,

    combat: ({ attacker, defender }, names) => `${names.token(attacker)} attacks ${names.token(defender)}.`,
    joined: ({ token, side }, names) => `${names.token(token)} joins the ${side}.`,
    passed: ({ seat, on }, names) =>
      `${names.seat(seat)} ${on === 'joining' ? 'stays out' : 'reads no scroll'}.`,
    confused: ({ token, seat }, names) =>
      `${names.token(token)} confuses ${names.seat(seat)}, whose card is left to chance.`,
    'combat-card': ({ seat, drawn, secret }, names) =>
      `${names.seat(seat)} ${drawn ? 'draws' : 'picks'} ${secret === undefined ? 'a combat card' : `the ${secret}`}.`,
    fought: ({ attack, defence, winner }) =>
      `Attack ${sum(attack)}, defence ${sum(defence)}: ${winner ? `the ${winner} wins` : 'a tie'}.`,

    wounded: ({ token }, names) => `${names.token(token)} is wounded.`,
    healed: ({ token }, names) => `${names.token(token)} is healed.`,
    died: ({ token, cause }, names) => `${names.token(token)} dies ${causeText(cause)}.`,
    destroyed: ({ token, cause }, names) => `${names.token(token)} is lost ${causeText(cause)}.`,
    escaped: ({ token, load }, names) =>
      `${names.token(token)} escapes${load.length > 0 ? ` with ${listOf(load.map(names.token))}` : ''}.`,
    scored: ({ seat, points, reason }, names) =>
      `${names.seat(seat)} scores ${count(points, 'victory point')}${REASONS[reason]}.`,
    pentacle: ({ place, seat }, names) =>
      `${seat ? names.seat(seat) : 'Nobody'} holds the pentacle in room ${place}.`,
    ended: ({ outcome, winners }, names) =>
      `${OUTCOME_NAMES[outcome]}. ${winnersText(winners.map(names.seat))}`,
    referee: ({ text }) => `The referee ${text}.`,
  };

/** Undefined for an event of no known type, which only a damaged save has. */
export function describeEvent(table: Table, event: LabyrinthEvent): string | null {
  const sentence = SENTENCES[event.type] as (event: LabyrinthEvent, names: Names) => string | null;
  return sentence?.(event, namesOn(table));
}
