import { cellAt, columnOf, type Grid, rowOf } from '../../../../../engine/core/grid';
import { frameOf, type Part, partsOf } from '../../../../../engine/labyrinth/editing/layouts/parts';
import type { BoardWords } from '../../../../board/words/board-words';
import type { Builder } from './builder.svelte';

export interface LayoutWords extends BoardWords {
  partsAt(cell: number): Part[];
  cornerOf(part: Part): number;
}

/** A square goes by its column and row, as in the inspector: "10,5". */
export function layoutWords(builder: Builder): LayoutWords {
  const parts = partsOf(builder.layout);
  const frame = frameOf(parts.map(({ box }) => box));
  const grid: Grid = { kind: 'square', width: frame.width, height: frame.height };
  const placeOf = (cell: number): number[] => [frame.x + columnOf(grid, cell), frame.y + rowOf(grid, cell)];
  const cornerOf = ({ box }: Part): number => cellAt(grid, box.x - frame.x, box.y - frame.y);

  function partsAt(cell: number): Part[] {
    const [x, y] = placeOf(cell);
    return parts.filter(
      ({ box }) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
    );
  }

  function factsOf({ field, index, box }: Part): string[] {
    if (field === 'hole') return [];
    const { level = 0 } = builder.layout[field][index];
    const height = level === 0 ? [] : [`level ${level}`];
    if (field === 'lines')
      return [`${Math.max(box.width, box.height)} squares ${builder.layout.lines[index].runs}`, ...height];
    const { capacity, objectsOnly } = builder.layout.places[index];
    return [`capacity ${capacity}`, ...(objectsOnly ? ['objects only'] : []), ...height];
  }

  return {
    grid,
    partsAt,
    cornerOf,
    squareAt(cell) {
      const here = partsAt(cell);
      if (here.length === 0) return undefined;
      return {
        name: placeOf(cell).join(),
        ground: here.map((part) => builder.nameOf(part)).join(' and '),
        things: here
          .filter((part) => cornerOf(part) === cell)
          .map((part) => ({
            heading: 'North-west corners',
            name: builder.nameOf(part),
            facts: factsOf(part),
          })),
      };
    },
  };
}
