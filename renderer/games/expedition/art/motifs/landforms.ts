import { faded, mix, polygon, polyline } from '../../../../board/art/brush';
import { jitter, type Chance } from '../../../../board/art/noise';
import { between } from '../../../../board/geometry';
import type { Point } from '../../../../board/scene';
import { INK } from '../ink';
import { groundShadow, line, wash, type Motif } from './motif';

const SHADE = '#3b3a52';

/** A crooked line from a summit down to a foot. */
function slope(chance: Chance, summit: Point, foot: Point, crookedness: number): Point[] {
  const bends = [0.18, 0.36, 0.52, 0.7, 0.86].map((share, index) => {
    const { x, y } = between(summit, foot, share);
    return { x: x + (index % 2 ? 1 : -1) * crookedness * (0.3 + chance()), y: y + jitter(chance, 0.8) };
  });
  return [summit, ...bends, foot];
}

function mountain(chance: Chance, colour: string, snowLine: number): Motif {
  const summit = { x: jitter(chance, 4), y: -19 + jitter(chance, 3) };
  const left = slope(chance, summit, { x: -24, y: 13 }, 1.3);
  const right = slope(chance, summit, { x: 24, y: 13 }, -1.3);
  const ridge = slope(chance, summit, { x: 2 + jitter(chance, 4), y: 16 }, 2.2);
  const hatching = new Path2D();
  for (let index = 1; index < 6; index++) {
    for (const step of [0, 0.5]) {
      const start = between(right[index], right[index + 1], step);
      polyline([start, { x: start.x - 2 - chance() * 3, y: start.y + 3 + chance() * (7 - index) }], hatching);
    }
    polyline([ridge[index], { x: ridge[index].x - 3 - chance() * 3, y: ridge[index].y + 3.5 }], hatching);
  }
  const cap = (flank: Point[]): Path2D => {
    const hem = [0.25, 0.5, 0.75].map((share, index) => {
      const { x, y } = between(flank[snowLine], ridge[snowLine], share);
      return { x, y: y + (index % 2 ? -2 : 3) };
    });
    return polygon([...flank.slice(0, snowLine + 1), ...hem, ...ridge.slice(0, snowLine + 1).toReversed()]);
  };
  return [
    wash(polygon([...left.toReversed(), ...right, ridge[6]]), colour),
    wash(polygon([...right, ...ridge.toReversed()]), mix(colour, SHADE, 0.42)),
    ...(snowLine > 0 ? [wash(cap(left), '#fbfaf2'), wash(cap(right), '#b9c4d6')] : []),
    line(hatching, 1, faded(INK, 0.5)),
    line(polyline(ridge.slice(0, 6)), 1.4),
    line(polyline([...left.toReversed(), ...right]), 2.2),
  ];
}

export function peak(chance: Chance, colour: string): Motif {
  return mountain(chance, colour, chance() < 0.6 ? 2 : 0);
}

export function snowyPeak(chance: Chance, colour: string): Motif {
  return mountain(chance, colour, chance() < 0.5 ? 3 : 4);
}

export function hill(chance: Chance, colour: string): Motif {
  const top = jitter(chance, 4);
  const brow = `M-23 9C-14 5 ${top - 10} -9 ${top} -9C${top + 10} -9 14 5 23 9`;
  return [
    wash(`${brow}Q0 13 -23 9Z`, colour),
    wash(`M${top} -9C${top + 10} -9 14 5 23 9Q12 11 2 10Q${top + 9} 1 ${top} -9Z`, faded(SHADE, 0.2)),
    line(brow),
    line(`M${top + 6} -4l-2 4M${top + 10} 0l-2.5 5M15 5l-2 3.5`, 1, faded(INK, 0.5)),
  ];
}

export function dune(chance: Chance, colour: string): Motif {
  const top = jitter(chance, 5);
  const lee = `Q${top + 10} 1 25 6`;
  const crest = `M${top} -8C${top - 8} -1 ${top + 9} 2 ${top - 4} 10`;
  return [
    wash(`M-26 7Q-12 3 ${top} -8${lee}Q0 13 -26 7Z`, colour),
    wash(`${crest}Q12 10 25 6Q${top + 10} 1 ${top} -8Z`, mix(colour, '#9a5426', 0.45)),
    line(`M-26 7Q-12 3 ${top} -8${lee}`, 1.5, faded('#6b3f1c', 0.85)),
    line(crest, 1.1, faded('#6b3f1c', 0.7)),
  ];
}

export function mesa(chance: Chance, colour: string): Motif {
  const [left, right, top] = [-10 + jitter(chance, 3), 9 + jitter(chance, 4), -12 + jitter(chance, 4)];
  const flank = `L${right} ${top}L${right + 2.5} 2Q17 9 23 13`;
  const outline = `M-23 13Q-16 9 ${left - 2.5} 2L${left} ${top + 1}L${left + 4} ${top - 1}L${right - 3} ${top - 1}${flank}`;
  const gullies = [0.15, 0.4, 0.65, 0.88].map((share) => {
    const x = left + (right - left) * share;
    return `M${x} ${top + 3}L${x * 1.15} ${jitter(chance, 3)}M${x * 1.3} 5L${x * 1.7} 11`;
  });
  return [
    wash(`${outline}Q0 18 -23 13Z`, colour),
    wash(`M3 ${top + 2}${flank}Q14 15 6 15.4L4 3Z`, mix(colour, '#4a2230', 0.4)),
    wash(
      `M${left} ${top + 1}L${left + 4} ${top - 1}H${right - 3}L${right} ${top}L3 ${top + 3}Z`,
      mix(colour, '#fff0c8', 0.5),
    ),
    line(gullies.join(''), 1, faded(INK, 0.5)),
    line(`M${left - 2.5} 2Q0 5 ${right + 2.5} 2`, 1, faded(INK, 0.45)),
    line(outline, 2),
  ];
}

export function boulder(chance: Chance, colour: string): Motif {
  const top = `${jitter(chance, 4)} ${-12 + jitter(chance, 3)}`;
  const outline = `M-17 10L-14 -3L${top}L12 -6L17 10Q0 14 -17 10Z`;
  return [
    groundShadow(11, 19),
    wash(outline, colour),
    wash(`M${top}L12 -6L17 10L2 12L5 -1Z`, mix(colour, SHADE, 0.4)),
    line(outline, 1.4),
  ];
}

export function cottage(chance: Chance, colour: string): Motif {
  const ridge = -12 + jitter(chance, 2);
  const walls = `M-15 14V0L-8 ${ridge}L-1 0H16V14Z`;
  const roof = `M-8 ${ridge}H11L18 1H-1Z`;
  return [
    groundShadow(14, 19),
    wash(walls, '#f0e2bd'),
    wash('M-1 0H16V14H-1Z', '#c4ae86'),
    line(walls, 1.3),
    wash(roof, colour),
    line(`${roof}M6 ${ridge}v-5h3v5`, 1.3),
    wash('M-10.5 14V5H-6V14ZM3 5h3v4h-3ZM10 5h3v4h-3Z', INK),
  ];
}
