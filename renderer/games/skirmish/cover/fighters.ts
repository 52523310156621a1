import { blend, box, drawAt, faded, fill, halo, mix, oval, stroke } from '../../../board/art/brush';
import type { Hall } from '../../../board/art/hall/hall';
import { jitter } from '../../../board/art/noise';
import type { Point } from '../../../board/scene';
import { SIDE_LOOKS } from '../looks';

interface Fighter {
  /** Filled shapes, and lines with their widths. */
  body: string;
  limbs: [path: string, width: number][];
  /** What it wears in its side's colour. */
  cloth: string;
  /** Where it holds a spell. */
  spark?: Point;
}

/** In profile, facing east, with their feet at (0, 0). */
const FIGHTERS = {
  knight: {
    body: 'M-9-34L-6-58Q3-65 13-58L8-32zM2-62v-10q6-7 12 0v4h-5v2h5v4zM20-62q9 1 10 10q0 15-7 22q-6-12-3-32zM-13-76L-45-100l-3-5l6 1l31 25zM-16-71l8-11l2 1l-8 12z',
    limbs: [
      ['M-4-34L-13-18L-25-3', 8],
      ['M3-34L16-22L14-3', 8],
      ['M-26-2h7M13-2h8', 4],
      ['M-2-57L-13-64L-9-75M9-55L21-48', 6],
    ],
    cloth: 'M-4-59Q-20-54-38-38l9-1l-5 10l10-4l1 8Q-8-38-4-59zM7-75q-7-11-19-1q9-3 15 4z',
  },
  brute: {
    body: 'M-15-32Q-24-62-6-72Q12-78 18-62Q20-44 11-30zM9-70q2-13 12-10q7 3 6 12l-4 5h-11zM12-78q-9-3-7-13q3 7 10 9zM21-80q6-4 5-11q6 9-2 14zM38-103q14-6 22-1q-1 17-13 25q1-11-12-17z',
    limbs: [
      ['M-9-32L-14-17L-23-5M6-32L16-20L14-5', 12],
      ['M-25-3h9M13-3h10', 6],
      ['M8-62L21-49L27-57', 9],
      ['M20-38L41-108', 3.4],
    ],
    cloth: 'M-2-73Q-30-70-36-24l8-6l3 10l7-9l5 5Q-14-50 4-68zM-16-37L13-35v5l-8 1l-1 15l-8-1l-1-14l-11-1z',
  },
  archer: {
    body: 'M-6-32L-7-55Q0-59 7-55L5-32zM-6-58q-3-8-7-9q12-9 18 0l1 4l-3 5zM-9-40l-7-20l4-2l7 19z',
    limbs: [
      ['M-3-32L-8-16L-15-2M2-32L10-18L12-2', 6],
      ['M4-54L28-59M-3-54L-16-54L0-57', 4.4],
      ['M16-87Q38-62 22-31', 2.4],
      ['M16-87L0-57L22-31M0-57L41-62', 0.9],
    ],
    cloth: 'M-6-57Q-16-46-25-26l8-3l2 7l6-7l12 2l3-10L-4-40z',
  },
  mage: {
    body: 'M-8-44L-6-56h11l3 12zM-5-56v-8h10v8zM-13-61L-6-66L-13-85L5-68L14-66z',
    limbs: [
      ['M2-53L13-47L22-55', 5.5],
      ['M13 0L26-76', 2.2],
    ],
    cloth: 'M-7-55h9L8-42L14 0H-24Q-11-24-7-55z',
    spark: { x: 27, y: -82 },
  },
  spearman: {
    body: 'M-7-22L-5-40Q2-44 9-39L6-21zM1-42l-13-10l13 2q7-8 13 1l5 4l-6 1q-5 7-12 2zM47-50l16-2l-14 8z',
    limbs: [
      ['M-3-22L-10-12L-19-2M3-22L12-14L10-2', 5.4],
      ['M5-38L16-36L22-40M-2-38L-8-31L0-33', 4],
      ['M-26-26L49-47', 2],
    ],
    cloth: 'M-5-43L9-39l-2 4l-12-2l-16 6l3-6l-6-3z',
  },
} satisfies Record<string, Fighter>;

/** By side, from the back to the front: who stands how far from the middle, and how near. */
const RANKS: [Fighter, away: number, near: number][][] = [
  [
    [FIGHTERS.archer, 192, 42],
    [FIGHTERS.spearman, 152, 66],
    [FIGHTERS.brute, 82, 78],
  ],
  [
    [FIGHTERS.mage, 186, 44],
    [FIGHTERS.spearman, 142, 62],
    [FIGHTERS.knight, 70, 78],
  ],
];

function paintFighter({ context, mood }: Hall, { body, limbs, cloth, spark }: Fighter, side: number): void {
  const { colour, bright } = SIDE_LOOKS[side];
  const paintShape = (ink: string): void => {
    for (const [path, width] of limbs) stroke(context, new Path2D(path), ink, width);
    for (const part of body.split(/(?=M)/)) fill(context, new Path2D(part), ink);
  };
  const shades = [faded(mood.shadow, 0), faded(mood.shadow, 0.85)];
  fill(context, oval(-22, 1, 48, 5), blend(context.createLinearGradient(-70, 0, 0, 0), ...shades));
  // The light is ahead of it, so it catches its front edge.
  drawAt(context, { x: 1.1, y: -0.7 }, () => paintShape(mix(mood.glow, bright, 0.3)));
  paintShape(mood.shadow);
  const folds = blend(context.createLinearGradient(-34, 0, 14, 0), mix(colour, mood.shadow, 0.45), colour);
  fill(context, new Path2D(cloth), folds);
  if (!spark) return;
  halo(context, spark, 2, 44, bright, 0.8);
  halo(context, spark, 3, 9, '#ffffff', 1);
}

export function paintBattlegroups(hall: Hall): void {
  const { context, chance } = hall;
  RANKS.forEach((rank, side) => {
    const toward = side === 0 ? 1 : -1;
    for (const [fighter, away, near] of rank)
      drawAt(context, { x: -toward * (away + jitter(chance, 4)), y: near }, () => {
        const size = 0.62 + near / 105;
        context.scale(toward * size, size);
        paintFighter(hall, fighter, side);
      });
  });
}

/** What they have come for. */
export function paintHoard({ context, mood, chance }: Hall): void {
  for (const [reach, top] of [
    [52, 10],
    [40, 3],
  ]) {
    fill(context, box(-reach, top, 2 * reach, 8, 1.5), mix(mood.stone, mood.shadow, 0.4));
    fill(context, box(-reach, top, 2 * reach, 2, 1), mix(mood.stone, mood.glow, 0.7));
  }
  halo(context, { x: 0, y: -20 }, 6, 80, mood.glow, 0.85);
  fill(context, new Path2D('M-19-20l-3-17q22-10 44 0l-3 17z'), '#6b3a16');
  fill(context, oval(0, -19, 18, 7), '#fff3c0');
  fill(context, box(-20, -19, 40, 22, 2), '#3a1e0c');
  stroke(context, new Path2D('M-20-19h40v22h-40zM-11-19V3M11-19V3M0-16v5'), '#e0ac48', 2);
  for (let mote = 0; mote < 26; mote++)
    halo(
      context,
      { x: jitter(chance, 40), y: -24 - chance() * 170 },
      0.3,
      1.2 + chance() * 1.6,
      '#fff3c0',
      0.9,
    );
}
