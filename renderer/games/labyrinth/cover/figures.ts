import { blend, drawAt, faded, fill, halo, polygon, stroke } from '../../../board/art/brush';
import { FLAME, type Hall } from '../../../board/art/hall/hall';
import { paintFlame } from '../../../board/art/hall/masonry';
import { jitter } from '../../../board/art/noise';

/** Seen from behind, with their feet at (0, 0). `flame` is where one holds a light. */
const FIGURES = {
  wizard: {
    parts: [
      'M-16 0C-12-18-11-36-8-48L-4-53H4L9-48C11-34 13-16 17 0z',
      'M-5-52v-7h10v7zM-13-57L-6-61L-1-76L7-80L4-72L6-61L13-57z',
      'M-8-48L-21-42L-20-37L-14-29L-8-36zM-20 0L-22.5-74h2L-18 0z',
    ],
    flame: { x: -21.5, y: -73 },
  },
  knight: {
    parts: [
      'M-12 0l2-4l2-24h16l2 24l3 4h-9l-4-21l-4 21zM-11-50h22l6 32l-9-2l-7 3l-9-3l-8 1z',
      'M-14-46q0-8 9-8v-7q5-9 10 0v7q9 0 9 8zM0-64q2-9 11-5q-7 0-9 6z',
      'M11-49l9 10l-3 4l-8-7zM15-41l10 3l-1 2l-10-3zM18-38l10-35l2-2l1 3l-10 35zM-24-45h14v15q-2 8-7 10q-6-3-7-10z',
    ],
    flame: undefined,
  },
  goblin: {
    parts: [
      'M-10 0l3-3l1-12h12l1 12l4 3h-8l-3-10l-3 10zM-8-12l1-16h14l2 16z',
      'M-6-30l-11-9l11 2q6-8 12 0l11-2l-11 9q-6 7-12 0z',
      'M6-27l10-3l1 3l-10 5zM15-22l2-18h2l-2 18zM-7-27q-13 1-11 11q6 6 12-1z',
    ],
    flame: { x: 18, y: -39 },
  },
};

export function paintParty(hall: Hall): void {
  const { context, mood, chance } = hall;
  const facing = chance() < 0.5 ? -1 : 1;
  const party = [
    { ...FIGURES.goblin, x: 52, y: 30 },
    { ...FIGURES.wizard, x: -40, y: 36 },
    { ...FIGURES.knight, x: 8, y: 44 },
  ];
  for (const { parts, flame, x, y } of party) {
    drawAt(context, { x: facing * (x + jitter(chance, 4)), y }, () => {
      context.scale(facing * 1.08, 1.08);
      const shadow = polygon([
        { x: -11, y: -1 },
        { x: 12, y: -1 },
        { x: x * 0.9 + 20, y: 80 },
        { x: x * 0.9 - 20, y: 80 },
      ]);
      fill(
        context,
        shadow,
        blend(context.createLinearGradient(0, 0, 0, 80), faded(mood.shadow, 0.85), faded(mood.shadow, 0)),
      );
      const outlines = parts.map((part) => new Path2D(part));
      for (const outline of outlines) stroke(context, outline, faded(mood.glow, 0.8), 1.6);
      for (const outline of outlines) fill(context, outline, mood.shadow);
      if (!flame) return;
      halo(context, flame, 2, 34, FLAME, 0.6);
      drawAt(context, flame, () => paintFlame(hall, 0.42));
    });
  }
}
