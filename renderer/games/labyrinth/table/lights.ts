// The squares and the rooms that are lit for the decision at hand.
import { signed } from '../../../../engine/core/words';
import { outlookOf } from '../../../../engine/labyrinth/queries/outlook';
import { fetching, type Route } from '../../../../engine/labyrinth/queries/routes';
import { NONE } from '../../../../engine/labyrinth/rooms/board';
import { dungeonOf } from '../../../../engine/labyrinth/rules/dungeon';
import { spareCapacity } from '../../../../engine/labyrinth/rules/opening';
import type { Play } from '../../../../engine/labyrinth/rules/play';
import { twinPlace } from '../../../../engine/labyrinth/rules/rooms';
import { isCarried, isEmpty, isStanding } from '../../../../engine/labyrinth/rules/tokens';
import type { Token } from '../../../../engine/labyrinth/state';
import type { Highlight, Zone } from '../../../board/scene';
import type { Aiming } from './aiming.svelte';
import type { Director } from './director.svelte';
import type { Hiding } from './hiding.svelte';
import { fightFor, turnFor } from './intent-words';
import { cellsOf, type Intent } from './intents';

export type LitRoom = Omit<Zone, 'area'> & { place: number };

export interface Turning {
  place: number;
  quarters: number;
}

const ROOM_LIGHTS = { choice: '#d9a3ff', turn: '#ffd978', twin: '#fff6df' };
const HOSTILE = ['attack', 'fire', 'repulsion', 'steal', 'charm'];
/** The middle square of a room. */
export const HUB = 12;

function lightOf(play: Play, mover: Token, route: Route, isMoving: boolean): Highlight {
  const { to: cell, points, steps, jumpCards } = route;
  const { fate, gain } = outlookOf(play, mover, route);
  if (fate === 'escaped' || gain > 0) return { cell, tone: 'goal', slight: true, label: signed(gain) };
  if (fate === 'dead') return { cell, tone: 'attack', slight: true, label: '!' };
  const tone = jumpCards > 0 ? 'risk' : 'move';
  const isOneMove = points === (isMoving ? 0 : 1) && steps > 0;
  return isOneMove
    ? { cell, tone, slight: true, label: String(steps) }
    : { cell, tone, slight: true, faint: true, pips: points };
}

function reachLights(play: Play, { selected, reach, frame, goesStepwise }: Aiming): Highlight[] {
  if (!selected || !reach) return [];
  // Where nobody can stop, there may still be something to take, such as the Grail.
  const fetches = play.state.tokens.flatMap((token) => {
    const passing = isCarried(token) || isStanding(play, token) ? undefined : reach.passings.get(token.at);
    return (passing && !reach.stops.has(token.at) && fetching(play, passing)) || [];
  });
  const routes = goesStepwise
    ? [...new Map([...reach.stops, ...reach.passings].filter(([, { points }]) => points === 0)).values()]
    : [...fetches, ...reach.stops.values()];
  return routes.map((route) => lightOf(play, selected, route, frame?.kind === 'move'));
}

function aimLights(play: Play, intents: readonly Intent[]): Highlight[] {
  return intents
    .filter(({ aim }) => aim?.place === undefined)
    .flatMap((intent) =>
      cellsOf(play, intent).map((cell): Highlight =>
        HOSTILE.includes(intent.act!.deed)
          ? { cell, tone: 'attack' }
          : { cell, tone: 'choice', slight: isEmpty(play.state, cell) },
      ),
    );
}

/** The aims that take the place of all other lights: of the button pointed at, or of the one pressed. */
function aimsInHand({ considered, aims }: Aiming): readonly Intent[] | null {
  return considered.some(({ act, route }) => act && act.deed !== 'move' && !route) ? considered : aims;
}

const isChosen = ({ selected }: Aiming, { token }: Intent): boolean =>
  !selected || token.index === selected.index;

export function highlightsOf({ play, table }: Director, aiming: Aiming): Highlight[] {
  const { frame, options, obvious } = aiming;
  if (frame?.kind === 'line-up')
    return [{ cell: table.board.lines[frame.seat].spots[frame.nth], tone: 'choice' }];
  const aims = aimsInHand(aiming);
  const lights = aims
    ? aimLights(play, aims)
    : [
        ...reachLights(play, aiming),
        ...aimLights(
          play,
          obvious.filter((intent) => isChosen(aiming, intent)),
        ),
        ...options.flatMap((option): Highlight[] =>
          option.type === 'place' || option.type === 'dodge'
            ? [{ cell: option.cell, tone: 'choice', slight: true }]
            : [],
        ),
      ];
  return [...new Map(lights.map((light) => [light.cell, light])).values()];
}

/** The turn that the board previews: that of the intent pointed at, or else of the gear. */
export function turningOf({ play, table, sight, controller }: Director, aiming: Aiming): Turning | undefined {
  const { previewed, cursor, considered, aims, frame } = aiming;
  const intended = previewed && turnFor(previewed);
  if (intended || considered.length > 0 || aims || controller.busy || controller.refereeing) return intended;
  if (cursor === null || dungeonOf(play).terrain[cursor] !== 'gear' || frame?.kind === 'place-tokens')
    return undefined;
  if (previewed && fightFor(play, previewed)) return undefined;
  const place = table.board.placeAt[cursor];
  return { place, quarters: table.rooms[sight.rooms[place]!.room].turns === 'clockwise' ? 1 : -1 };
}

function twinLights(director: Director, aiming: Aiming): LitRoom[] {
  const { table, sight } = director;
  const turning = turningOf(director, aiming);
  const pointed = aiming.selected || aiming.cursor === null ? NONE : table.board.placeAt[aiming.cursor];
  const place = turning?.place ?? pointed;
  if (!sight.rooms[place] || director.controller.busy) return [];
  const twin = twinPlace(sight, place);
  const lights: LitRoom[] =
    twin === NONE ? [] : [{ place: twin, colour: ROOM_LIGHTS.twin, faint: true, label: 'Twin' }];
  return turning ? [{ place, colour: ROOM_LIGHTS.turn, turns: turning.quarters }, ...lights] : lights;
}

export function litRoomsOf(director: Director, aiming: Aiming, hiding: Hiding): LitRoom[] {
  const { play } = director;
  const { frame, obvious, previewed } = aiming;
  const colour = ROOM_LIGHTS.choice;
  if (frame?.kind === 'hide') return [{ place: frame.place, colour }];
  const drawn = director.controller.isAsking ? director.sight.stack.at(-1) : undefined;
  if (drawn?.kind === 'draw-room' || drawn?.kind === 'orient') return [{ place: drawn.place, colour }];
  const reveals = [...obvious, ...(previewed ? [previewed] : [])].filter(({ act }) => act?.deed === 'reveal');
  const aimed = (aimsInHand(aiming) ?? reveals).flatMap(({ act, aim }): LitRoom[] =>
    aim?.place === undefined
      ? []
      : [{ place: aim.place, colour, label: act!.deed.endsWith('reveal') ? 'Reveal' : undefined }],
  );
  const lights = [
    ...hiding.places.map((place) => ({ place, colour, label: `${spareCapacity(play, place)} free` })),
    ...aimed,
    ...twinLights(director, aiming),
  ];
  return [...new Map(lights.map((light) => [light.place, light])).values()];
}

/** The cells that the arrow keys go through. There are none while a character walks, so that they go square by square. */
export function litCellsOf(director: Director, aiming: Aiming, hiding: Hiding): number[] {
  const { aims, selected, able } = aiming;
  const hubOf = (place: number): number => director.table.board.places[place].cells[HUB];
  if (aims)
    return [
      ...new Set(
        aims.flatMap((intent) =>
          intent.aim?.place === undefined ? cellsOf(director.play, intent) : hubOf(intent.aim.place),
        ),
      ),
    ];
  if (selected) return [];
  const options = aiming.options.flatMap((option) =>
    option.type === 'place' || option.type === 'dodge' ? option.cell : [],
  );
  return [...new Set([...able.map(({ at }) => at), ...hiding.places.map(hubOf), ...options])];
}
