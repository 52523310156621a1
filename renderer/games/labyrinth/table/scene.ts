import type { Action } from '../../../../engine/labyrinth/actions';
import type { Fight } from '../../../../engine/labyrinth/queries/fights';
import { tokenNamed } from '../../../../engine/labyrinth/rules/tokens';
import type { Token } from '../../../../engine/labyrinth/state';
import type { Highlight, Piece, Scene } from '../../../board/scene';
import type { Aiming } from './aiming.svelte';
import type { Director } from './director.svelte';
import type { Hiding } from './hiding.svelte';
import { highlightsOf, HUB, litRoomsOf, turningOf } from './lights';
import { piecesOf } from './pieces';
import { areaOf } from './terrain';

function glowOf(
  { doer, controller, sight }: Director,
  { selected, able }: Aiming,
  token: Token,
): Piece['glow'] {
  const frame = sight.stack.at(-1);
  const isAsked = (frame?.kind === 'dodge' || frame?.kind === 'volunteer') && frame.token === token.index;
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

export function cellAdvised({ table, sight }: Director, advised: Action | undefined): number | undefined {
  if (!advised) return undefined;
  if ('cell' in advised && advised.cell !== undefined) return advised.cell;
  if ('place' in advised && advised.place !== undefined) return table.board.places[advised.place].cells[HUB];
  const cell = 'token' in advised && advised.token ? tokenNamed(sight, advised.token).at : -1;
  return cell >= 0 ? cell : undefined;
}

/** The scene in the cells that are shown. `inHand` is the token that the referee has taken up. */
export function sceneOf(
  director: Director,
  aiming: Aiming,
  hiding: Hiding,
  fight?: Fight,
  inHand?: Token,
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
  const mayDrag = (token: Token): boolean =>
    controller.refereeing
      ? token.at >= 0 && token.id !== ''
      : [selected, ...able].some((each) => each?.index === token.index);
  return {
    pieces: piecesOf(play).map(({ token, piece }) => ({
      ...shown(piece),
      glow: token.index === inHand?.index ? 'active' : glowOf(director, aiming, token),
      draggable: mayDrag(token),
    })),
    markers: [],
    highlights: lights.map(shown),
    zones: litRoomsOf(director, aiming, hiding).map(({ place, ...zone }) => ({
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
