// Adding to a layout and taking from it. These change it in place.
import { bestBy } from '../../../core/lists';
import type { LabyrinthEpisode, Layout, Line, Place } from '../../../generated/labyrinth';
import { type Coordinates } from '../../rooms/board';
import { ROOM_SIZE } from '../../rooms/plan';
import {
  type Box,
  bringIntoRange,
  contact,
  covers,
  frameOf,
  lineBox,
  type Part,
  partsOf,
  roomBox,
} from './parts';

const isFree = (layout: Layout, box: Box): boolean => !partsOf(layout).some((part) => covers(part.box, box));

function contactWith(boxes: readonly Box[], box: Box): number {
  return boxes.reduce((sum, other) => sum + contact(other, box), 0);
}

/** Where a room would fit squarely against another. Each is like the room that it adjoins. */
export function vacancies(layout: Layout): Place[] {
  const beside = layout.places.flatMap(({ x, y, capacity, level }) =>
    [
      { x: x + ROOM_SIZE, y },
      { x, y: y + ROOM_SIZE },
      { x: x - ROOM_SIZE, y },
      { x, y: y - ROOM_SIZE },
    ].map((corner) => ({ ...corner, capacity, ...(level && { level }) })),
  );
  const free = beside.filter((place) => isFree(layout, roomBox(place)));
  return [...new Map(free.map((place) => [`${place.x} ${place.y}`, place])).values()];
}

/** By default, where it is most hemmed in by other rooms. Gives the new part's path, as the next two do. */
export function addPlace(layout: Layout, wanted?: Place): string {
  const rooms = layout.places.map(roomBox);
  const place = wanted ?? bestBy(vacancies(layout), (each) => contactWith(rooms, roomBox(each)));
  layout.places.push({ x: 0, y: 0, capacity: 2, ...place });
  bringIntoRange(layout);
  return `/places/${layout.places.length - 1}`;
}

function linesAlong({ x, y, level }: Place): Line[] {
  return [2 * ROOM_SIZE, ROOM_SIZE].flatMap((length) =>
    (
      [
        { x, y: y + ROOM_SIZE, runs: 'east' },
        { x: x - 1, y, runs: 'south' },
        { x, y: y - 1, runs: 'east' },
        { x: x + ROOM_SIZE, y, runs: 'south' },
      ] as const
    ).map((line) => ({ ...line, length, ...(level && { level }) })),
  );
}

const middleOf = ({ x, y, width, height }: Box): Coordinates => ({ x: x + width / 2, y: y + height / 2 });

/** Along a free side, as far from the other lines as it can be, and at its place in the clockwise order. */
export function addLine(layout: Layout): string {
  const [rooms, others] = [layout.places.map(roomBox), layout.lines.map(lineBox)];
  const fitting = layout.places.flatMap(linesAlong).filter((line) => {
    const box = lineBox(line);
    return isFree(layout, box) && contactWith(rooms, box) === line.length && contactWith(others, box) === 0;
  });
  const seclusion = (line: Line): number => {
    const { x, y } = middleOf(lineBox(line));
    return Math.min(99, ...others.map(middleOf).map((other) => Math.hypot(other.x - x, other.y - y)));
  };
  const all = frameOf(partsOf(layout).map(({ box }) => box));
  const aside: Line = { x: all.x, y: all.y + all.height + 1, runs: 'east', length: ROOM_SIZE };
  const line = bestBy(fitting, (each) => 100 * each.length + seclusion(each)) ?? aside;

  const hub = middleOf(frameOf(rooms));
  const turnOf = (each: Line): number => {
    const { x, y } = middleOf(lineBox(each));
    return Math.atan2(y - hub.y, x - hub.x) / (2 * Math.PI);
  };
  const afterFirst = (each: Line): number => (turnOf(each) - turnOf(layout.lines[0]) + 1) % 1;
  const next = layout.lines.findIndex(
    (other) => other.level === line.level && afterFirst(other) > afterFirst(line),
  );
  const seat = next < 0 ? layout.lines.length : next;
  layout.lines.splice(seat, 0, line);
  bringIntoRange(layout);
  return `/lines/${seat}`;
}

/** In a gap among the rooms if there is one, and else beside them. */
export function addHole(layout: Layout): string {
  const rooms = layout.places.map(roomBox);
  const { x, y, width, height } = frameOf(rooms);
  const squares = Array.from({ length: (width + 1) * height }, (_, each) => ({
    x: x + (each % (width + 1)),
    y: y + Math.floor(each / (width + 1)),
    width: 1,
    height: 1,
  }));
  const gap = bestBy(
    squares.filter((box) => isFree(layout, box)),
    (box) => contactWith(rooms, box),
  );
  layout.hole = { x: gap?.x ?? x, y: gap?.y ?? y };
  bringIntoRange(layout);
  return '/hole';
}

/** Scenarios know a place by its number, so what they fix in the later ones is renumbered. */
export function removePart(episode: LabyrinthEpisode, layoutIndex: number, { field, index }: Part): void {
  const layout = episode.layouts[layoutIndex];
  if (field === 'hole') delete layout.hole;
  else layout[field].splice(index, 1);
  if (field !== 'places') return;
  for (const scenario of episode.scenarios ?? []) {
    if (!scenario.fixtures || ![layout.id, `${episode.id}/${layout.id}`].includes(scenario.layout)) continue;
    scenario.fixtures = scenario.fixtures.filter(({ place }) => place !== index + 1);
    for (const fixture of scenario.fixtures) if (fixture.place > index + 1) fixture.place--;
  }
}
