// Rough marks that stand in for the chart, which takes a few frames to catch up with an edit.
import type { Ink } from '../../../../../engine/expedition/editing/map/painting';
import { NOTHING, perilOf } from '../../../../../engine/expedition/map/board';
import type { MapContent } from '../../../../../engine/generated/expedition';
import type { Pen } from '../../../../editor/canvas/pen';
import { DYED_STONES, STONE_COLOURS } from '../../chart/paving';
import { themeOf } from '../../chart/themes';
import { TOKEN_LOOKS } from '../../looks';

export const STONE_SHARE = 0.72;

export function colourOf({ symbol, token }: Ink): string {
  if (token) return TOKEN_LOOKS[token].colour;
  return perilOf(symbol) > 0 ? '#201a19' : (DYED_STONES[symbol] ?? STONE_COLOURS[0]);
}

export class Sketch {
  private map?: MapContent;
  /** The new symbol of each cell that the chart still shows as it was. */
  private readonly waiting = new Map<number, string>();

  /** Takes each version of a map with even rows. */
  follow(map: MapContent): void {
    const before = this.map?.rows;
    const width = map.rows[0].length;
    this.map = map;
    if (before?.length !== map.rows.length || before[0].length !== width) return this.waiting.clear();
    map.rows.forEach((row, index) => {
      if (row === before[index]) return;
      for (let column = 0; column < width; column++) {
        if (row[column] !== before[index][column]) this.waiting.set(index * width + column, row[column]);
      }
    });
  }

  draw(pen: Pen): void {
    const { waiting, map } = this;
    for (const cell of waiting.keys()) if (!pen.sees(cell) || pen.isPainted(cell)) waiting.delete(cell);
    if (!map) return;
    const { meadow, road } = themeOf(map);
    for (const [symbol, cells] of Map.groupBy(waiting.keys(), (cell) => waiting.get(cell)!)) {
      const isErased = symbol === NOTHING;
      if (isErased || pen.showsDetail) pen.fill(cells, isErased ? meadow : road, 0.9);
      if (!isErased) pen.fill(cells, colourOf({ symbol }), STONE_SHARE);
    }
  }
}
