import { cellNamed } from '../../../../engine/core/grid';
import { pieceAt } from '../../../../engine/skirmish/rules/pieces';
import { NONE } from '../../../../engine/skirmish/state';
import type { Highlight, Piece, Ray, Scene } from '../../../board/scene';
import type { Aiming } from './aiming.svelte';
import type { Director } from './director.svelte';
import { cellsOf, subjectOf } from './intents';
import { areaRegion, facingAtFirst, highlightsOf, raysOf, regionsOf } from './lights';
import { piecesOf } from './pieces';
import { placeNamesOf } from './places';
import type { Refereeing } from './refereeing.svelte';

/** The piece that the pointer, the keys or a button point at, or NONE. */
export function pieceInFocus({ sight }: Director, { marked, considered, cursor, previewed }: Aiming): number {
  if (marked !== NONE) return marked;
  const cell = considered ? previewed?.cells[0] : cursor;
  return typeof cell === 'number' ? (pieceAt(sight, cell)?.index ?? NONE) : NONE;
}

function cellAdvised(
  { table, play, controller: { hints } }: Director,
  { options }: Aiming,
): number | undefined {
  const advised = options.find((option) => hints.advises(option));
  if (!advised || advised.type === 'face') return undefined;
  return hints.shown!.tile ? cellNamed(table.board.grid, hints.shown!.tile) : cellsOf(play, advised)[0];
}

function actorsOf(director: Director, aiming: Aiming, lights: Highlight[], held: number): Piece[] {
  const { play, sight, controller } = director;
  const { frame, options, previewed } = aiming;
  const subject = frame ? subjectOf(play) : NONE;
  const inTurn = controller.refereeing ? held : subject === NONE ? sight.active?.piece : subject;
  const tones = new Map(lights.filter(({ faint }) => !faint).map(({ cell, tone }) => [cell, tone]));
  const [meant] = previewed?.actions ?? [];
  return piecesOf(play).map((piece) => {
    const index = Number(piece.id);
    const tone = tones.get(piece.cell);
    const isChoosable =
      tone === 'choice' || options.some((option) => option.type === 'pick' && option.piece === index);
    const turns = index === subject && options[0].type === 'face';
    return {
      ...piece,
      facing: turns ? (meant?.type === 'face' ? meant.facing : facingAtFirst(play)) : piece.facing,
      glow:
        index === inTurn ? 'active' : isChoosable ? 'choosable' : tone === 'attack' ? 'target' : undefined,
      draggable: controller.refereeing || (index === subject && aiming.intents.some(({ route }) => route)),
    };
  });
}

export function sceneOf(director: Director, aiming: Aiming, refereeing?: Refereeing): Scene {
  const { play, sight, controller, area, blow } = director;
  const { frame, lit, previewed, cursor, marked } = aiming;
  const route = previewed?.route;
  const start = sight.pieces[route?.piece ?? NONE]?.at ?? NONE;
  const struck: Ray[] = blow ? [{ ...blow, kind: 'clear' }] : [];
  const chosen = refereeing?.tab === 'board' ? refereeing.cell : NONE;
  const highlights: Highlight[] =
    chosen === NONE ? highlightsOf(play, lit) : [{ cell: chosen, tone: 'choice' }];
  const isStill = !controller.busy && aiming.options[0]?.type !== 'face';
  return {
    pieces: actorsOf(director, aiming, highlights, refereeing?.tab === 'pieces' ? refereeing.piece : NONE),
    markers: [],
    placeNames: placeNamesOf(play),
    highlights,
    regions: [
      ...(frame ? regionsOf(play, lit, previewed) : []),
      areaRegion(frame?.kind === 'volley' ? [] : area),
    ],
    rays: [
      ...struck,
      ...(isStill
        ? raysOf(play, frame ? subjectOf(play) : NONE, previewed, pieceInFocus(director, aiming))
        : []),
    ],
    route: route && {
      cells: [start, ...route.cells].filter((cell) => cell !== NONE),
      notes: [],
      onFoot: true,
    },
    advised: cellAdvised(director, aiming),
    cursor: sight.pieces[marked]?.at ?? cursor ?? undefined,
  };
}
