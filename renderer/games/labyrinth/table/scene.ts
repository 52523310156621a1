import { cellNamed } from '../../../../engine/core/grid';
import type { Action } from '../../../../engine/labyrinth/actions';
import type { Fight } from '../../../../engine/labyrinth/queries/fights';
import { BOTH_SIDES, bystanders } from '../../../../engine/labyrinth/rules/rallying';
import { tokenNamed } from '../../../../engine/labyrinth/rules/tokens';
import type { Token } from '../../../../engine/labyrinth/state';
import type { Highlight, Piece, Scene } from '../../../board/scene';
import type { Aiming } from './aiming.svelte';
import type { Director } from './director.svelte';
import type { Hiding } from './hiding.svelte';
import { highlightsOf, HUB, type LitRoom, litRoomsOf, turningOf } from './lights';
import { piecesOf } from './pieces';
import type { Refereeing } from './refereeing.svelte';
import { areaOf } from './terrain';

const REFEREE_LIGHT = '#9cc8f0';

function glowOf(
  { doer, controller, play }: Director,
  { selected, able, frame }: Aiming,
  token: Token,
): Piece['glow'] {
  const isAsked =
    frame?.kind === 'ally'
      ? bystanders(play, frame.seat, BOTH_SIDES).includes(token)
      : (frame?.kind === 'dodge' || frame?.kind === 'volunteer') && frame.token === token.index;
  if (isAsked || token.index === selected?.index || (controller.isRunning && token.id === doer))
    return 'active';
  return !selected && able.some(({ index }) => index === token.index) ? 'choosable' : undefined;
}

/** Each fighter shows what it adds to its side. */
function fighterLights(fight: Fight | undefined): Highlight[] {
  return (fight?.sides ?? []).flatMap(({ fighters }) =>
    fighters.map(({ token, own, bonuses }): Highlight => ({
      cell: token.at,
      tone: 'attack',
      label: String(bonuses.reduce((sum, { amount }) => sum + amount, own)),
    })),
  );
}

function cellAdvised(
  { table, sight, controller }: Director,
  advised: Action | undefined,
): number | undefined {
  if (!advised) return undefined;
  const { tile } = controller.hints.shown!;
  if (tile) return cellNamed(table.board.grid, tile);
  if ('cell' in advised && advised.cell !== undefined) return advised.cell;
  if ('place' in advised && advised.place !== undefined) return table.board.places[advised.place].cells[HUB];
  const cell = 'token' in advised && advised.token ? tokenNamed(sight, advised.token).at : -1;
  return cell >= 0 ? cell : undefined;
}

/** The scene in the cells that are shown. */
export function sceneOf(
  director: Director,
  aiming: Aiming,
  hiding: Hiding,
  fight?: Fight,
  refereeing?: Refereeing,
): Scene {
  const { play, lie, controller } = director;
  const { cursor, previewed, able, selected } = aiming;
  const shown = <Thing extends { cell: number }>(thing: Thing): Thing => ({
    ...thing,
    cell: lie.shown(thing.cell),
  });
  const shownIf = (cell: number | null | undefined): number | undefined =>
    cell === null || cell === undefined ? undefined : lie.shown(cell);
  // A route over a room that is shown turned would mislead, so then the note has the picture.
  const turning = previewed?.route ? undefined : turningOf(director, aiming);
  const fighters = director.verdict ? [] : fighterLights(fight);
  const lights = turning ? [] : fighters.length > 0 ? fighters : highlightsOf(director, aiming);
  const rooms: LitRoom[] =
    refereeing?.tab === 'rooms'
      ? [{ place: refereeing.place, colour: REFEREE_LIGHT }]
      : litRoomsOf(director, aiming, hiding);
  const mayDrag = (token: Token): boolean =>
    controller.refereeing
      ? token.at >= 0 && token.id !== ''
      : [selected, ...able].some((each) => each?.index === token.index);
  return {
    pieces: piecesOf(play).map(({ token, piece }) => ({
      ...shown(piece),
      glow: token.index === refereeing?.token?.index ? 'active' : glowOf(director, aiming, token),
      draggable: mayDrag(token),
    })),
    markers: [],
    highlights: lights.map(shown),
    zones: rooms.map(({ place, ...zone }) => ({
      ...zone,
      area: areaOf(lie, place),
    })),
    foreseen: turning && {
      area: areaOf(lie, turning.place),
      quarters: turning.quarters,
      spares: aiming.considered.length > 0 || aiming.aims ? undefined : shownIf(cursor),
    },
    route: { cells: (previewed?.route?.cells ?? director.shot).map((cell) => lie.shown(cell)), notes: [] },
    advised: shownIf(cellAdvised(director, aiming.advised)),
    cursor: shownIf(aiming.marked ?? cursor),
  };
}
