// What the overlays draw, and what they say in words.
import { count } from '../../../../../engine/core/words';
import type { Survey, Way } from '../../../../../engine/expedition/editing/map/survey';
import { isTile } from '../../../../../engine/expedition/map/board';
import { OUTPOST } from '../../../../../engine/expedition/state';
import { faded, mix } from '../../../../board/art/brush';
import { drawHighlight } from '../../../../board/art/lights';
import { ALARM, type Pen } from '../../../../editor/canvas/pen';
import { STONE_SHARE } from './sketch';

export const OVERLAYS = [
  { value: 'none', label: 'No overlay' },
  { value: 'distance', label: 'Distance' },
  { value: 'cut-off', label: 'Cut off' },
  { value: 'landings', label: 'Landings' },
] as const;

export type OverlayKind = (typeof OVERLAYS)[number]['value'];

export interface Overlay {
  summary: string;
  draw(pen: Pen): void;
  noteAt?(cell: number): string | undefined;
}

const BANDS = 10;
const [NEAR, MIDWAY, FAR] = ['#1fb57a', '#f0c03a', '#c2388f'];

function inWords({ steps, jumps }: Way): string {
  return count(steps, 'step') + (jumps > 0 ? ` and ${count(jumps, 'jump')}` : '');
}

export function distanceOverlay(survey: Survey): Overlay {
  const { entries, targets } = survey.board;
  const ways = survey.waysToTarget();
  const movesFrom = (tile: number): number => ways.get(tile)!.steps + ways.get(tile)!.jumps;
  const farthest = Math.max(1, ...[...ways.keys()].map(movesFrom));
  const bands = Map.groupBy(ways.keys(), (tile) => Math.round((movesFrom(tile) / farthest) * BANDS) / BANDS);
  // The ways come nearest first.
  const entry = [...ways.keys()].find((tile) => entries.includes(tile));
  const fromEntry =
    entry === undefined
      ? 'No way leads from an entry to a target.'
      : `From the nearest entry: ${inWords(ways.get(entry)!)}.`;
  const hasJumps = [...ways.values()].some(({ jumps }) => jumps > 0);
  return {
    summary:
      targets.length === 0
        ? 'Place a target to see distances.'
        : fromEntry + (hasJumps ? ' * needs a jump.' : ''),
    noteAt: (cell) => (ways.has(cell) ? `${inWords(ways.get(cell)!)} to the target` : undefined),
    draw(pen) {
      for (const [share, tiles] of bands) {
        const colour = share < 0.5 ? mix(NEAR, MIDWAY, share * 2) : mix(MIDWAY, FAR, share * 2 - 1);
        pen.fill(tiles, faded(colour, 0.65), STONE_SHARE);
      }
      pen.write((cell) =>
        ways.has(cell) && movesFrom(cell) > 0
          ? `${movesFrom(cell)}${ways.get(cell)!.jumps > 0 ? '*' : ''}`
          : undefined,
      );
    },
  };
}

export function cutOffOverlay(survey: Survey): Overlay {
  const tiles = new Set(survey.cutOff());
  const tally =
    tiles.size === 0 ? 'Every tile can be reached.' : `${count(tiles.size, 'tile')} cannot be reached.`;
  return {
    summary: survey.board.entries.length === 0 ? 'Place an entry to see what can be reached.' : tally,
    noteAt: (cell) => (tiles.has(cell) ? 'cannot be reached' : undefined),
    draw(pen) {
      pen.fill(tiles, faded(ALARM, 0.6), STONE_SHARE);
      pen.write((cell) => (tiles.has(cell) ? '×' : undefined));
    },
  };
}

/** From a cell if it is a tile, and else from the outpost. */
export function landingOverlay(survey: Survey, cell: number | undefined, die: number): Overlay {
  const { symbols, names } = survey.board;
  const from = cell !== undefined && isTile(symbols[cell]) ? cell : OUTPOST;
  const steps = survey.landings(from, die);
  const tally = steps.length === 0 ? 'nowhere' : `on ${count(steps.length, 'tile')}`;
  return {
    summary: `From ${names[from] ?? 'the outpost'}, a ${die} lands ${tally}.${from === OUTPOST ? ' Point at a tile to start there.' : ''}`,
    draw(pen) {
      for (const { to, by } of steps)
        drawHighlight(pen.context, pen.grid, { cell: to, tone: by === 'jump' ? 'risk' : 'move' });
      pen.write((each) => (steps.some(({ to }) => to === each) ? String(die) : undefined));
    },
  };
}
