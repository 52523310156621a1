// Rough marks that stand in for the chart, which takes a few frames to catch up with an edit.
import type { Ink } from '../../../../../engine/expedition/editing/map/painting';
import { NOTHING, perilOf } from '../../../../../engine/expedition/map/board';
import type { MapContent } from '../../../../../engine/generated/expedition';
import type { Pen } from '../../../../editor/canvas/pen';
import { Unpainted } from '../../../../editor/maps/unpainted';
import { DYED_STONES, STONE_COLOURS } from '../../art/paving';
import { themeOf } from '../../art/themes';
import { TOKEN_LOOKS } from '../../looks';

export const STONE_SHARE = 0.72;

export function colourOf({ symbol, token }: Ink): string {
  if (token) return TOKEN_LOOKS[token].colour;
  return perilOf(symbol) > 0 ? '#201a19' : (DYED_STONES[symbol] ?? STONE_COLOURS[0]);
}

export class Sketch {
  private map?: MapContent;
  private readonly unpainted = new Unpainted();

  /** Takes each version of a map with even rows. */
  follow(map: MapContent): void {
    this.map = map;
    this.unpainted.follow(map.rows);
  }

  draw(pen: Pen): void {
    const { map } = this;
    if (!map) return;
    const { meadow, road } = themeOf(map);
    for (const [symbol, cells] of this.unpainted.bySign(pen)) {
      const isErased = symbol === NOTHING;
      if (isErased || pen.showsDetail) pen.fill(cells, isErased ? meadow : road, 0.9);
      if (!isErased) pen.fill(cells, colourOf({ symbol }), STONE_SHARE);
    }
  }
}
