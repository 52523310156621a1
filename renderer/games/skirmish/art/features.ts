// What stands on a square, drawn about (0, 0). Each kind has an outline of its own, in every theme.
import type { Terrain } from '../../../../engine/skirmish/map/terrain';
import { box, mix, oval, polygon, polyline, rounded } from '../../../board/art/brush';
import { type Chance, jitter } from '../../../board/art/noise';
import { CENTRE, DARK, lump, paintStone, type Pen, regular } from '../../../board/art/pen';
import { polar } from '../../../board/geometry';
import type { Palette } from './palettes';

type Painter = (pen: Pen, chance: Chance, palette: Palette) => void;

const MARBLE = '#e4dac2';
const PINE = '#c99a58';

const starOf = (points: number, inner: number, outer: number, turn = 0): Path2D =>
  polygon(
    Array.from({ length: 2 * points }, (_, nth) => polar(turn + nth / 2 / points, nth % 2 ? inner : outer)),
  );

/** A fallen beam among stones: low, and loose. */
const paintObstacle: Painter = (pen, chance, { stone }) => {
  pen.glow(CENTRE, 14, 50, DARK, 0.4);
  pen.at(CENTRE, Math.floor(chance() * 4) + 0.4 + jitter(chance, 0.12), () => {
    const colour = mix(stone, '#ffffff', 0.38);
    for (const [x, y, radius] of [
      [-14, -23, 14],
      [13, -26, 9],
      [16, 23, 15],
      [-12, 26, 9],
    ])
      paintStone(pen, chance, { x, y }, radius, colour);
    pen.solid(new Path2D('M-42-8H36l7 4l-6 4l5 8H-40l3-8z'), '#7d5430', 1.8);
    pen.line(new Path2D('M-32-3H8M-10 3H30'), '#3d2614', 1.3);
  });
};

function paintCrate(pen: Pen, reach: number): void {
  const inner = reach - 6;
  pen.solid(box(-reach, -reach, 2 * reach, 2 * reach, 2), PINE, 2);
  pen.solid(box(-inner, -inner, 2 * inner, 2 * inner), mix(PINE, DARK, 0.35));
  const braces = new Path2D(`M${-inner} ${-inner}L${inner} ${inner}M${inner} ${-inner}L${-inner} ${inner}`);
  pen.shade(braces, '#3d2614', 7.5);
  pen.line(braces, PINE, 5);
}

/** Stores, high enough to duck behind. */
const paintCover: Painter = (pen, chance) => {
  pen.glow({ x: 3, y: 5 }, 26, 58, DARK, 0.65);
  pen.at(CENTRE, Math.floor(chance() * 4), () => {
    pen.at({ x: 23, y: -20 }, 0.15, () => paintCrate(pen, 16));
    pen.at({ x: -17, y: -13 }, jitter(chance, 0.08), () => paintCrate(pen, 24));
    pen.at({ x: 16, y: 22 }, chance(), () => {
      pen.solid(oval(0, 0, 21), '#55505a', 2);
      pen.solid(oval(0, 0, 16.5), '#a9703a', 1);
      pen.line(new Path2D('M-6-15V15M6-15V15'), '#4a2c14', 1.4);
    });
  });
};

const TALL: Record<Palette['tall'], Painter> = {
  // Seen a little from the south, as the walls are.
  pillar(pen) {
    pen.solid(box(-42, -30, 84, 74, 5), mix(MARBLE, DARK, 0.6), 2.4);
    pen.wash(box(-42, -30, 84, 64, 5), mix(MARBLE, DARK, 0.38));
    pen.solid(oval(0, 14, 35, 17), mix(MARBLE, DARK, 0.25), 1.6);
    const shaft = new Path2D('M-27-24V11a27 13 0 0 0 54 0V-24z');
    pen.solid(shaft, mix(MARBLE, DARK, 0.08), 1.8);
    pen.within(shaft, () => {
      for (const x of [5, 17]) pen.wash(box(x, -30, 30, 60), '#140e0b26');
      pen.line(new Path2D('M-19-20V26M-7-20V26M5-20V26M17-20V26'), '#6d604a', 1.6);
    });
    pen.solid(oval(0, -24, 34, 16), mix(MARBLE, DARK, 0.3), 1.8);
    pen.solid(oval(0, -31, 34, 15), '#f6eedb', 1.4);
  },
  crag(pen, chance, { stone }) {
    [47, 33, 18].forEach((radius, tier) =>
      pen.solid(
        polygon(lump(chance, { x: -2 * tier, y: -3 * tier }, radius * 0.94, 9 - tier)),
        mix(stone, '#fff3dc', 0.12 + tier * 0.24),
        tier ? 1.2 : 2.6,
      ),
    );
  },
  oak(pen, chance) {
    [30, 17, 6].forEach((reach, tier) => {
      const crown = oval(-2 * tier, -2 * tier, reach);
      for (const { x, y } of regular(9 - 2 * tier, reach, chance()))
        crown.addPath(oval(x - 2 * tier, y - 2 * tier, 16 - 2 * tier));
      pen.solid(crown, ['#24512b', '#36723a', '#5a9a48'][tier], tier ? 0 : 2.4);
    });
  },
  fir(pen, chance) {
    [48, 36, 24, 11].forEach((radius, tier) =>
      pen.solid(
        starOf(10 - tier, radius * 0.68, radius, chance()),
        ['#1b4038', '#2a5c4e', '#6f9f94', '#ffffff'][tier],
        tier ? 0.6 : 2.2,
      ),
    );
  },
};

const paintImpassable: Painter = (pen, chance, palette) => {
  pen.glow({ x: 6, y: 8 }, 36, 68, DARK, 0.8);
  TALL[palette.tall](pen, chance, palette);
};

/** Spikes over embers. */
const paintHazard: Painter = (pen) => {
  const pit = box(-42, -42, 84, 84, 7);
  pen.solid(pit, '#4a120c', 2.2);
  pen.within(pit, () => pen.glow(CENTRE, 8, 62, '#ff5a1e', 0.9));
  for (const [x, y] of [
    [-25, -9],
    [0, -9],
    [25, -9],
    [-13, 12],
    [13, 12],
    [-25, 34],
    [0, 34],
    [25, 34],
  ]) {
    pen.solid(new Path2D(`M${x - 8} ${y}l8-27l8 27q-8 4-16 0z`), '#e8e6e6', 1.6);
    pen.wash(new Path2D(`M${x} ${y + 2}v-29l8 27z`), '#8a8590');
  }
};

const paintSpring: Painter = (pen) => {
  pen.glow(CENTRE, 30, 70, '#5cc8ff', 0.6);
  pen.solid(oval(0, 0, 41), mix(MARBLE, DARK, 0.15), 2.2);
  for (let joint = 0; joint < 10; joint++)
    pen.line(polyline([polar(joint / 10, 33), polar(joint / 10, 41)]), '#5a4a38', 1.4);
  pen.solid(oval(0, 0, 32), '#1c6fc4', 1.5);
  pen.glow(CENTRE, 4, 32, '#a8f0ff', 0.9);
  pen.shade(oval(0, 0, 25), '#ffffff66', 1.5);
  pen.solid(new Path2D('M0-20C5-10 12-3 12 5a12 12 0 0 1-24 0C-12-3-5-10 0-20z'), '#ffffff', 1.2, '#14508f');
};

/** Cracked ground under many small chips. */
const paintRubble: Painter = (pen, chance, { stone }) => {
  pen.wash(rounded(lump(chance, CENTRE, 46, 9)), '#140e0b50');
  for (const end of regular(6, 44, chance()))
    pen.line(
      polyline([CENTRE, { x: end.x / 2 + jitter(chance, 7), y: end.y / 2 + jitter(chance, 7) }, end]),
      '#140e0baa',
      1.8,
    );
  for (const place of [...regular(9, 31, chance()), ...regular(4, 13, chance())])
    paintStone(pen, chance, place, 6 + chance() * 4.5, mix(stone, '#ffffff', 0.15 + chance() * 0.3));
};

const paintNode: Painter = (pen, chance) => {
  pen.glow(CENTRE, 30, 72, '#c58bff', 0.65);
  paintStone(pen, chance, { x: 0, y: 5 }, 42, '#574c5e');
  for (const [lean, length] of [
    [-0.72, 42],
    [0.72, 44],
    [-0.33, 56],
    [0.36, 54],
    [0, 68],
  ])
    pen.at({ x: lean * 10, y: 26 }, lean, () => {
      pen.solid(new Path2D(`M-6 0L-10 ${14 - length}L0 ${-length}L10 ${14 - length}L6 0z`), '#e9ccff', 1.8);
      pen.wash(new Path2D(`M0 0V${-length}l10 14L6 0z`), '#9a55e0');
    });
};

export const FEATURES: Partial<Record<Terrain, Painter>> = {
  obstacle: paintObstacle,
  cover: paintCover,
  impassable: paintImpassable,
  hazard: paintHazard,
  spring: paintSpring,
  rubble: paintRubble,
  node: paintNode,
};
