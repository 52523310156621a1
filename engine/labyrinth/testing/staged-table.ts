// The table of a staged position: the bundled cards and layouts, with rooms that are drawn for the occasion.
import { cellName } from '../../core/grid';
import { lookUpIn } from '../../core/ruleset';
import { bundledLookUp } from '../../core/testing/bundled';
import type { Character, Item, LabyrinthEpisode, Layout, Pair, Room, Rules } from '../../generated/labyrinth';
import { ROOM_GRID, ROOM_SIZE, SIDE_NAMES, SIDES, SQUARES, signPlace, writePlan } from '../rooms/plan';
import { type Edge, type PrintedTerrain, SQUARE_SIGNS } from '../rooms/terrain';
import { gather } from '../set-up';
import type { Mode, Table } from '../table';

export const HALLS = bundledLookUp('the-turning-halls') as LabyrinthEpisode;

export const FACE_DOWN = 'face-down';

/** A square is written as `x,y`, in its layout's coordinates. */
export interface Scenery {
  /** A bundled scenario, for its layout, rules and fixtures, whose rooms lie face down unless they are given. By default that of two players. */
  scenario?: string;
  layout?: Layout;
  rules?: Rules;
  /** By default Mutual Choice, in which teams are no secret. */
  mode?: Mode;
  /** Cards beside the bundled ones. */
  characters?: Character[];
  objects?: Item[];

  /**
   * By number: a plan, the id of a bundled room, or FACE_DOWN. Any other room is open floor with no gear.
   * Room 1 turns clockwise and room 2 is its twin, and so on. With two levels, twins lie above each other.
   */
  rooms?: Record<number, Room | string>;
  /** Painted on the rooms, as in `{ pit: '1,0 2,0', mist: '2,0', wall: '0,0:east', gate: '3,3:north' }`. */
  paint?: Partial<Record<PrintedTerrain | 'mist' | Edge, string>>;
}

const OPEN_FLOOR: Room = writePlan({
  terrain: SQUARES.map(() => 'floor'),
  mist: [],
  edges: SQUARES.flatMap(() => SIDES.map(() => 'open' as const)),
});

const SIGNS: Record<string, string> = { ...SQUARE_SIGNS, open: ' ', wall: '|', gate: '#', slit: ':' };

function painted(room: Room, corner: Layout['places'][number], paint: Scenery['paint'] = {}): Room {
  const lines = room.plan.map((line) => [...line]);
  const mist = [...(room.mist ?? [])];
  for (const [what, spots] of Object.entries(paint)) {
    for (const spot of spots.split(' ')) {
      const [x, y, way] = spot.split(/[,:]/);
      const local = [Number(x) - corner.x, Number(y) - corner.y];
      if (local.some((each) => each < 0 || each >= ROOM_SIZE)) continue;
      const square = local[1] * ROOM_SIZE + local[0];
      const side = way ? SIDE_NAMES.findIndex((name) => name === way) : undefined;
      const { line, column } = signPlace(square, side);
      if (what === 'mist') mist.push(cellName(ROOM_GRID, square));
      else lines[line][column] = what === 'wall' && line % 2 === 0 ? '-' : SIGNS[what];
    }
  }
  return { ...room, plan: lines.map((signs) => signs.join('')), mist };
}

/** The places in the order in which they take their rooms, two by two from each pair. */
function twinned({ places }: Layout): number[] {
  const [lower, upper] = [1, 2].map((level) =>
    [...places.keys()].filter((place) => (places[place].level ?? 1) === level),
  );
  return upper.length === 0 ? lower : lower.flatMap((place, nth) => [place, upper[nth]]);
}

/** Skips the checks of a set-up, which open floor would not pass. `roomIds` is by place, with null for face down. */
export function stagedTable(scenery: Scenery): { table: Table; roomIds: (string | null)[] } {
  const { scenario: id = 'two-players', rooms = {}, mode = 'mutual-choice' } = scenery;
  const printed = HALLS.scenarios!.find((each) => each.id === id)!;
  const layout = scenery.layout ?? HALLS.layouts.find((each) => each.id === printed.layout)!;
  const fixtures = printed.fixtures?.filter(({ place }) => (rooms[place] ?? FACE_DOWN) === FACE_DOWN);
  const order = twinned(layout);

  const roomAt = (place: number | undefined): Room => {
    if (place === undefined) return OPEN_FLOOR;
    const own = rooms[place + 1];
    return painted(typeof own === 'object' ? own : OPEN_FLOOR, layout.places[place], scenery.paint);
  };
  const pairs = Array.from({ length: Math.ceil(order.length / 2) }, (_, nth): Pair => {
    const [clockwise, counterClockwise] = [roomAt(order[2 * nth]), roomAt(order[2 * nth + 1])];
    return { id: `stage-${nth + 1}`, name: `Stage ${nth + 1}`, number: nth + 1, clockwise, counterClockwise };
  });
  const roomIds = layout.places.map((_, place) => {
    const [own, nth] = [rooms[place + 1], order.indexOf(place)];
    if (own === FACE_DOWN || (!own && fixtures?.some((each) => each.place === place + 1))) return null;
    return typeof own === 'string' ? own : `${pairs[nth >> 1].id}-${nth % 2 === 0 ? 'cw' : 'ccw'}`;
  });

  const used = roomIds.map(
    (room, place) => room?.replace(/-c?cw$/, '') ?? pairs[order.indexOf(place) >> 1].id,
  );
  const rules = { ...printed.rules, ...scenery.rules };
  const episode: LabyrinthEpisode = {
    ...HALLS,
    pairs: [...HALLS.pairs, ...pairs],
    layouts: [layout],
    characters: [...HALLS.characters, ...(scenery.characters ?? [])],
    objects: [...HALLS.objects, ...(scenery.objects ?? [])],
    scenarios: [{ id, name: printed.name, layout: layout.id, pairs: [...new Set(used)], fixtures, rules }],
  };
  const table = gather({ episode: episode.id, scenario: id, mode, seed: 0 }, lookUpIn([episode]));
  return { table, roomIds };
}
