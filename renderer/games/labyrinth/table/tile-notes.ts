// What is said of the square that is pointed at.
import { capitalised, count, listOf } from '../../../../engine/core/words';
import { isStocked } from '../../../../engine/labyrinth/deeds/finding';
import { conditionOf } from '../../../../engine/labyrinth/queries/roster';
import { NONE } from '../../../../engine/labyrinth/rooms/board';
import { edgeOf, SIDES } from '../../../../engine/labyrinth/rooms/plan';
import { TERRAIN_NAMES } from '../../../../engine/labyrinth/rooms/terrain';
import { dungeonOf } from '../../../../engine/labyrinth/rules/dungeon';
import type { Play } from '../../../../engine/labyrinth/rules/play';
import { twinPlace } from '../../../../engine/labyrinth/rules/rooms';
import { isCarried, loadOf, tokensAt } from '../../../../engine/labyrinth/rules/tokens';
import type { Token } from '../../../../engine/labyrinth/state';
import { tokenName } from '../../../../engine/labyrinth/table';
import {
  EDGE_NAMES,
  EDGE_TEXTS,
  MIST_TEXT,
  TERRAIN_TEXTS,
} from '../../../../engine/labyrinth/text/terrain-text';
import { traitName } from '../../../../engine/labyrinth/text/trait-text';
import type { Note, NoteLine } from '../../../play/chart/note';
import type { Aiming } from './aiming.svelte';
import type { Director } from './director.svelte';
import type { Hiding } from './hiding.svelte';
import { consequencesOf, costOf, labelOf } from './intent-words';
import { abilitiesOf, CONDITION_WORDS, nameOfToken } from './token-words';

function tokenLines(play: Play, token: Token): NoteLine[] {
  const { table, state } = play;
  const [name, card] = [nameOfToken(table, token), table.cards[token.card]];
  if (!card) return [{ text: `${capitalised(name)}.` }];
  if (card.kind === 'object') return [{ text: `${name}: ${abilitiesOf(table, card).join(' ')}` }];
  const condition = conditionOf(play, token);
  const facts = [
    ...(condition === 'standing' ? [] : [CONDITION_WORDS[condition].toLowerCase()]),
    ...(condition === 'wounded'
      ? []
      : [`speed ${card.speed}`, `strength ${card.strength}`, ...card.traits.map(traitName)]),
  ];
  const load = loadOf(state, token).map(({ id }) => tokenName(table, id));
  return [
    {
      text: `${name}: ${[...new Set(facts)].join(', ')}.${load.length > 0 ? ` Carries ${listOf(load)}.` : ''}`,
    },
  ];
}

function hiddenLines({ table, state }: Play, place: number): NoteLine[] {
  const names = Map.groupBy(
    state.tokens.filter((token) => token.place === place),
    (token) => (table.cards[token.card] ? nameOfToken(table, token) : table.seats[token.owner].name),
  );
  const all = [...names].map(([name, same]) =>
    table.cards[same[0].card] ? name : `${count(same.length, 'token')} of ${name}’s`,
  );
  return all.length > 0 ? [{ text: `Hidden here: ${listOf(all)}.` }] : [];
}

function terrainLines(play: Play, cell: number): NoteLine[] {
  const { table, state } = play;
  const { terrain, mist, edges, makers } = dungeonOf(play);
  const [place, line] = [table.board.placeAt[cell], table.board.lineAt[cell]];
  const texts = terrain[cell] === 'floor' || line !== NONE ? [] : [TERRAIN_TEXTS[terrain[cell]]];
  if (line !== NONE) texts.push(`${table.seats[line].name} starts here. For the others it is a way out.`);
  if (makers.has(cell))
    texts.push(`It is an illusion of ${nameOfToken(table, state.tokens[makers.get(cell)!])}.`);
  if (['library', 'pedestal'].includes(terrain[cell]) && !isStocked(play, cell)) texts.push('It is empty.');
  if (mist[cell]) texts.push(`Mist: ${MIST_TEXT}`);
  for (const edge of ['gate', 'slit'] as const)
    if (SIDES.some((side) => edges[edgeOf(cell, side)] === edge))
      texts.push(`${capitalised(EDGE_NAMES[edge])}: ${EDGE_TEXTS[edge]}`);
  if (terrain[cell] === 'gear')
    texts.push(
      `This room turns ${table.rooms[state.rooms[place]!.room].turns}.${twinPlace(state, place) === NONE ? ' Its twin is not face up.' : ''}`,
    );
  return texts.map((text) => ({ text, tone: 'quiet' }));
}

function titleOf(play: Play, cell: number): string {
  const { table, state } = play;
  const [place, terrain] = [table.board.placeAt[cell], dungeonOf(play).terrain[cell]];
  if (terrain === 'hidden') return `Room ${place + 1}, face down`;
  const room = state.rooms[place] ? ` · ${table.rooms[state.rooms[place].room].name}` : '';
  return `${capitalised(TERRAIN_NAMES[terrain])}, ${table.board.names[cell]}${room}`;
}

export function tileNote({ play, table }: Director, aiming: Aiming, hiding: Hiding): Note | null {
  const { cursor: cell, pointed } = aiming;
  if (cell === null || dungeonOf(play).terrain[cell] === 'void') return null;
  const place = table.board.placeAt[cell];
  const contents =
    play.state.rooms[place] === null
      ? hiddenLines(play, place)
      : tokensAt(play.state, cell).flatMap((token) => (isCarried(token) ? [] : tokenLines(play, token)));
  if (hiding.held !== undefined && hiding.places.includes(place))
    return { title: `Hide ${table.cards[hiding.held].name} in room ${place + 1}`, lines: contents };
  const placing = aiming.options.find((option) => option.type === 'place' && option.cell === cell);
  if (placing?.type === 'place')
    return {
      title: `Place ${tokenName(table, placing.token)} on ${table.board.names[cell]}`,
      lines: terrainLines(play, cell),
    };
  const [intent, ...others] = pointed;
  if (!intent) {
    const refusal = aiming.refusalAt(cell);
    const lines = [...contents, ...terrainLines(play, cell)];
    return {
      title: titleOf(play, cell),
      lines: refusal ? [{ text: refusal, tone: 'refusal' }, ...lines] : lines,
    };
  }
  const isAnother = intent.actions.length > 0 && intent.token.index !== aiming.selected?.index;
  const cost = costOf(intent) + (isAnother ? `, with ${tokenName(table, intent.token.id)}` : '');
  return {
    title: labelOf(play, intent),
    lines: [
      ...(cost ? [{ text: `${capitalised(cost)}.` }] : []),
      ...consequencesOf(play, intent),
      ...(others.length > 0
        ? [{ text: `A click also offers: ${others.map((other) => labelOf(play, other)).join('; ')}.` }]
        : []),
      ...(cell === aiming.selected?.at ? [] : contents).map((line): NoteLine => ({
        ...line,
        tone: intent.actions.length > 0 ? 'quiet' : undefined,
      })),
      ...(intent.act || table.board.lineAt[cell] !== NONE ? [] : terrainLines(play, cell)),
    ],
  };
}
