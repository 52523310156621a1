// What is said of the square that is pointed at.
import { groupedBy } from '../../../../engine/core/lists';
import { capitalised, count, listOf } from '../../../../engine/core/words';
import { type Terrain, isDoor } from '../../../../engine/skirmish/map/terrain';
import { reactionsOf } from '../../../../engine/skirmish/queries/orders';
import { arrivedBy, type Route } from '../../../../engine/skirmish/queries/routes';
import { sightLinesOf } from '../../../../engine/skirmish/queries/sight';
import { currentOptions } from '../../../../engine/skirmish/rules/machine';
import { pieceAt } from '../../../../engine/skirmish/rules/pieces';
import { groundOf, type Play } from '../../../../engine/skirmish/rules/play';
import { abyssAt, dentsOf, gateAt } from '../../../../engine/skirmish/rules/terrain';
import type { Piece } from '../../../../engine/skirmish/state';
import { SEATS, type Table } from '../../../../engine/skirmish/table';
import { COVER_NAMES, pieceName, seatName, TERRAIN_NAMES } from '../../../../engine/skirmish/text/names';
import type { Note, NoteLine } from '../../../play/chart/note';
import type { Aiming } from './aiming.svelte';
import { consequencesOf, deedName, headlineOf, outlookText } from './intent-words';
import { type Intent, isDeed, obviousAims } from './intents';
import { healthOf, statsOf, statusesOf, statusTitle } from './pieces';

/** So that a note stays small, and quick to write. */
const MOST_PROSPECTS = 3;

const quiet = (text: string): NoteLine => ({ text, tone: 'quiet' });

export function terrainText({ rules }: Table, terrain: Terrain): string {
  const slow = `Entering takes ${rules.obstacleCost} movement.`;
  const texts: Record<Terrain, string> = {
    floor: '',
    wall: 'Nothing passes it or sees through it.',
    'closed-door': `It is a wall until somebody beside it pays ${rules.doorCost} Endurance, or breaks it.`,
    'open-door': `Somebody beside it can close it for ${rules.doorCost} Endurance.`,
    'broken-door': slow,
    obstacle: slow,
    rubble: slow,
    cover: `${slow} It shields whoever is behind it.`,
    impassable: 'Nobody enters it. It shields whoever is behind it.',
    hazard: `Whoever enters it takes a hit of Pow ${rules.hazardPow}.`,
    spring: 'Whoever recovers on it regains 1 Mana.',
    node: `Somebody beside it mines one ore for ${rules.mineCost} Endurance.`,
  };
  return texts[terrain];
}

const FINDS = {
  hidden: 'A face-down token. It may be the treasure.',
  spent: 'A face-down token. It is junk, since the treasure has been found.',
  junk: 'Junk.',
  treasure: 'The treasure. Whoever stands on it at the end scores.',
};

function groundLines(play: Play, cell: number): NoteLine[] {
  const { state, table } = play;
  const terrain = groundOf(play).terrain[cell];
  const [gate, find, dents] = [
    gateAt(state, cell),
    state.finds[table.board.treasures.indexOf(cell)],
    dentsOf(state, cell),
  ];
  return [
    gate && (gate.kind === 'exit' ? 'An exit.' : `An entry point, for ${seatName(SEATS[gate.side])} alone.`),
    terrainText(table, terrain),
    isDoor(terrain) && dents > 0 && `It has ${dents} of the ${table.rules.doorTuf} injuries that destroy it.`,
    find && FINDS[find === 'hidden' && state.finds.includes('treasure') ? 'spent' : find],
    abyssAt(state, cell) && 'An abyss. It strikes whoever enters, and pulls in whoever activates beside it.',
    state.sides.some(({ meteor }) => meteor?.cell === cell) && 'A meteor will fall here.',
    state.stronghold >= 0 && table.board.roomAt[cell] === state.stronghold && 'In the Stronghold.',
  ].flatMap((text) => (text ? quiet(text) : []));
}

function pieceLines(play: Play, { index, endurance, mana }: Piece, pointed: readonly Intent[]): NoteLine[] {
  const isBrief = pointed.length > 0;
  const caveat = pointed.some(({ deed }) => deed) ? ', which the odds leave out' : '';
  const [{ def, armor }, { now, most }] = [statsOf(play, index), healthOf(play, index)];
  const reactions = reactionsOf(play.table, index).map(({ name }) => name);
  return [
    quiet(`Def ${def} · Armor ${armor} · Tuf ${now} of ${most}`),
    quiet(`${endurance} Endurance · ${mana} Mana`),
    ...statusesOf(play, index).map((status): NoteLine => ({
      text: isBrief ? statusTitle(status) : `${statusTitle(status)}: ${status.text}`,
      tone: 'risk',
    })),
    ...(reactions.length > 0 ? [quiet(`May react with ${listOf(reactions, 'or')}${caveat}.`)] : []),
  ];
}

/** What a character could do after a route, and who would see it there. */
function prospectLines(play: Play, route: Route): NoteLine[] {
  const { table } = play;
  const there = arrivedBy(play, route);
  const lines = sightLinesOf(there, route.piece);
  const aims = route.pace ? obviousAims(there, currentOptions(there).filter(isDeed)) : [];
  const prospects = lines
    .flatMap(({ enemy }) => {
      const aim = aims.find(({ cells }) => cells[0] === there.state.pieces[enemy].at);
      return aim ? { enemy, aim } : [];
    })
    .slice(0, MOST_PROSPECTS)
    .map(({ enemy, aim }): NoteLine => {
      const outlook = outlookText(there, aim);
      return {
        text: `Then ${deedName(table, aim.deed!)} at ${pieceName(table, enemy)}${outlook && `: ${outlook}`}`,
        tone: 'good',
      };
    });
  const seen = [...groupedBy(lines, ({ ownCover }) => ownCover)]
    .filter(([cover]) => cover !== 'absolute')
    .map(([cover, { length }]) => `${COVER_NAMES[cover]} against ${count(length, 'enemy', 'enemies')}`);
  return [...prospects, quiet(seen.length > 0 ? `There it has ${listOf(seen)}.` : 'No enemy sees it there.')];
}

function intentLines(play: Play, intents: readonly Intent[]): NoteLine[] {
  if (intents.length > 1)
    return intents
      .flatMap((intent): NoteLine[] => [
        { text: headlineOf(play, intent) },
        { text: outlookText(play, intent), tone: 'good' },
      ])
      .filter(({ text }) => text);
  return intents.flatMap((intent) => [
    { text: headlineOf(play, intent) },
    ...consequencesOf(play, intent),
    ...(intent.route && !intent.deed ? prospectLines(play, intent.route) : []),
  ]);
}

export function tileNote(play: Play, aiming: Aiming): Note | null {
  const { cursor, pointed, options } = aiming;
  if (cursor === null || options[0]?.type === 'face') return null;
  const { table, state } = play;
  const [piece, { terrain, levels }] = [pieceAt(state, cursor), groundOf(play)];
  if (terrain[cursor] === 'wall' && pointed.length === 0) return null;
  const refusal = aiming.refusalAt(cursor);
  const ground = `${TERRAIN_NAMES[terrain[cursor]]}${levels[cursor] > 0 ? `, level ${levels[cursor]}` : ''}`;
  return {
    title: `${piece ? pieceName(table, piece.index) : capitalised(ground)} · ${table.board.names[cursor]}`,
    lines: [
      ...(piece ? pieceLines(play, piece, pointed) : groundLines(play, cursor)),
      ...intentLines(play, pointed),
      ...(refusal ? [{ text: refusal, tone: 'refusal' } as const] : []),
    ],
  };
}
