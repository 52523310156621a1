import { faded, mix, oval, polygon } from '../../../../board/art/brush';
import { jitter, type Chance } from '../../../../board/art/noise';
import { polar } from '../../../../board/geometry';
import type { Point } from '../../../../board/scene';
import { INK } from '../ink';
import { groundShadow, line, wash, type Motif } from './motif';

const BARK = '#6b4a2b';
const SHADE = '#1f3a30';
const SUN = '#f4eda6';

/** A cloud of leaves: a ring of scallops. */
function foliage(chance: Chance, centre: Point, radius: number, lobes: number): Path2D {
  const start = chance();
  const points = Array.from({ length: lobes }, (_, lobe) => {
    const { x, y } = polar(start + (lobe + jitter(chance, 0.18)) / lobes, radius * (1 + jitter(chance, 0.1)));
    return `${centre.x + x} ${centre.y + y * 0.92}`;
  });
  const bulge = (radius * 3.7) / lobes;
  const arcs = [...points.slice(1), points[0]].map((point) => `A${bulge} ${bulge} 0 0 1 ${point}`);
  return new Path2D(`M${points[0]}${arcs.join('')}Z`);
}

export function broadleaf(chance: Chance, colour: string): Motif {
  const crown = foliage(chance, { x: 0, y: -4 }, 14.5, 9);
  const trunk = 'M-2 6L-2.2 16L-4 19H4L2.2 16L2 6Z';
  const x = jitter(chance, 3);
  return [
    groundShadow(18, 14),
    wash(trunk, BARK),
    line(trunk, 1.2),
    wash(crown, mix(colour, SHADE, 0.33)),
    wash(foliage(chance, { x: -2, y: -6.5 }, 11.5, 8), colour),
    { ...wash(foliage(chance, { x: -5, y: -10 }, 5.5, 6), mix(colour, SUN, 0.4)), fine: true },
    line(crown),
    line(`M${x - 7} 1q2 3 5 1q3 3 5 -1M${x + 3} -7q3 2 5 -2`, 1.1, faded(INK, 0.55)),
  ];
}

function firBoughs(chance: Chance): { left: Point[]; right: Point[]; tip: Point } {
  const side = (sign: number): Point[] =>
    [0, 1, 2, 3].flatMap((tier) => {
      const y = -12 + tier * 8.6 + jitter(chance, 1);
      const reach = 6 + tier * 2.9 + jitter(chance, 0.9);
      return [
        { x: sign * reach, y },
        { x: sign * reach * (tier === 3 ? 0.2 : 0.5), y: y + (tier === 3 ? 1 : -0.8) },
      ];
    });
  return { left: side(-1), right: side(1), tip: { x: jitter(chance, 1.2), y: -24 } };
}

function firLitBy(chance: Chance, colour: string, light: string): Motif {
  const { left, right, tip } = firBoughs(chance);
  const outline = polygon([tip, ...right, ...left.toReversed()]);
  const litSide = polygon([
    tip,
    ...right.slice(0, 7).map(({ x, y }, index) => ({ x: index % 2 ? -x * 0.5 : x * 0.25, y: y - 1 })),
    left[6],
    ...left.slice(0, 6).toReversed(),
  ]);
  return [
    groundShadow(19, 12),
    wash('M-1.8 12V20H1.8V12Z', mix(BARK, INK, 0.5)),
    wash(outline, mix(colour, SHADE, 0.3)),
    wash(litSide, light),
    line(outline, 1.5),
  ];
}

export function fir(chance: Chance, colour: string): Motif {
  return firLitBy(chance, colour, mix(colour, SUN, 0.18));
}

export function snowyFir(chance: Chance, colour: string): Motif {
  return firLitBy(chance, colour, '#f4f6f2');
}

export function willow(chance: Chance, colour: string): Motif {
  let hem = '';
  let strands = '';
  for (let x = 12; x >= -18; x -= 6) {
    hem += `Q${x + 3} ${17 + jitter(chance, 5)} ${x} ${5 + jitter(chance, 3)}`;
    if (x > -18) strands += `M${x * 0.45} ${-12 + jitter(chance, 3)}Q${x} -6 ${x} 4`;
  }
  const crown = `M-18 5C-20 -12 -10 -20 -2 -18C8 -23 20 -12 18 6${hem}Z`;
  return [
    groundShadow(19, 15),
    wash('M-2 4Q-1 15 -5 20H5Q2 15 3 4Z', mix(BARK, INK, 0.4)),
    wash(crown, mix(colour, SHADE, 0.25)),
    wash(
      'M-16 5C-18 -11 -9 -18 -2 -16C4 -19 9 -14 8 -8Q2 -9 1 3Q-4 -4 -7 6Q-11 -2 -16 5Z',
      mix(colour, SUN, 0.15),
    ),
    line(crown),
    line(strands, 1, faded(INK, 0.5)),
  ];
}

export function deadTree(chance: Chance, colour: string): Motif {
  const lean = jitter(chance, 4);
  const trunk = `M-5 19Q-1 14 -2 2Q${lean - 3} -8 ${lean} -20Q${lean + 1} -6 2 2Q2 14 6 19Z`;
  const boughs = `M-1 4Q-9 1 -11 -8L-15 -11M-10 -5L-7 -13M1 -1Q8 -3 10 ${lean - 13}M8 -5L16 -7`;
  return [
    groundShadow(19, 10),
    line(boughs, 2.2, mix(colour, INK, 0.6)),
    wash(trunk, colour),
    line(trunk, 1.3),
  ];
}

export function palm(chance: Chance, colour: string): Motif {
  const top = jitter(chance, 6);
  const trunk = `M-2.5 20Q-3 4 ${top - 1.2} -9H${top + 1.2}Q1 4 2.5 20Z`;
  const fronds = [-17, 17, -14, 14, -6, 7].flatMap((reach, index) => {
    const drop = [9, 8, -3, -4, -12, -12][index] + jitter(chance, 2);
    const frond = `M${top} -9q${reach * 0.6} ${drop / 2 - 10} ${reach} ${drop}q${-reach * 0.5} ${-drop / 2 - 1} ${-reach} ${-drop}Z`;
    return [wash(frond, mix(colour, reach > 0 ? SHADE : SUN, 0.2)), line(frond, 1.2)];
  });
  return [groundShadow(20, 11), wash(trunk, '#a67c48'), line(trunk, 1.2), ...fronds];
}

export function cactus(chance: Chance, colour: string): Motif {
  const [left, right] = [4 + jitter(chance, 4), jitter(chance, 4)];
  const limbs = new Path2D(`M0 16V-15M0 ${left}q-10 1 -10 -6v-5M0 ${right}q10 1 10 -6v-4`);
  return [
    groundShadow(18, 11),
    line(limbs, 7.6),
    line(limbs, 5, colour),
    line('M-0.8 14V-14', 1, faded(SUN, 0.6)),
  ];
}

export function grass(chance: Chance, colour: string): Motif {
  const blades = [-2, -1, 0, 1, 2].map(
    (blade) =>
      `M${blade * 4} 10q${blade} -8 ${blade * 5 + jitter(chance, 3)} ${Math.abs(blade) * 3 - 20 + jitter(chance, 4)}`,
  );
  return [line(blades.join(''), 1.3, faded(colour, 0.8))];
}

export function reeds(chance: Chance, colour: string): Motif {
  const heads = new Path2D();
  let stems = '';
  for (const stem of [-2, -1, 0, 1, 2]) {
    const tip = { x: stem * 6 + jitter(chance, 2), y: -14 + Math.abs(stem) * 5 + jitter(chance, 4) };
    stems += `M${stem * 2.5} 14Q${stem * 3} 0 ${tip.x} ${tip.y}`;
    if (Math.abs(stem) < 2) heads.addPath(oval(tip.x, tip.y, 2.2, 5));
  }
  return [line('M-16 15H16M-8 19H10', 1.1, faded(INK, 0.5)), line(stems, 1.5, colour), wash(heads, BARK)];
}
