// The sample episode on maps with many times its tiles, which are hard in different ways.
import { sampleEpisode } from '../../electron/files/testing/samples';
import { isTile } from '../../engine/expedition/map/board';

const TIMES = 10;
const [SAMPLE_MAP] = sampleEpisode().maps;
const SAMPLE_ROWS: string[] = SAMPLE_MAP.rows;

export function tilesOf({ maps }: { maps: { rows: string[] }[] }): number {
  return [...maps[0].rows.join('')].filter(isTile).length;
}

function sampleOn(rows: string[]) {
  // With the sample's limit, games on a long map would end before they had crossed it.
  return sampleEpisode({ maps: [{ ...SAMPLE_MAP, rows }], rules: { roundLimit: 1000 } });
}

/** Ten copies end to end. The target is in the first, the entry in the last, and the enemies come from the middle. */
export function longRoad() {
  const copies = Array.from({ length: TIMES }, (_, copy) => {
    const kept = { 0: 'T', [TIMES / 2]: 'EMH', [TIMES - 1]: 'S' }[copy] ?? '';
    return SAMPLE_ROWS.map((row) =>
      row.replace(/[STEMH]/g, (symbol) => (kept.includes(symbol) ? symbol : '.')),
    );
  });
  return sampleOn(copies.flat());
}

/** A square with nothing in the way, where each die has the most tiles to land on. */
export function openField(times = TIMES) {
  const side = Math.ceil(Math.sqrt(times * tilesOf(sampleEpisode())));
  const cells = Array.from({ length: side }, () => Array<string>(side).fill('.'));
  [...'THMES'].forEach((symbol, index) => {
    const row = Math.round((index * (side - 1)) / 4);
    cells[row][side - 1 - row] = symbol;
  });
  return sampleOn(cells.map((row) => row.join('')));
}
