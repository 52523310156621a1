import { faded, mix, polygon } from '../../../../board/art/brush';
import { jitter, type Chance } from '../../../../board/art/noise';
import { polar } from '../../../../board/geometry';
import { INK, RED_INK } from '../ink';
import { line, wash, type Motif } from './motif';

export function waves(chance: Chance, colour: string): Motif {
  const crest = 'q6 0 9 -6q3 6 9 6';
  const second = chance() < 0.5 ? `M${-9 + jitter(chance, 4)} 11${crest}` : '';
  return [line(`M-18 0${crest}${crest}${second}`, 1.5, faded(colour, 0.75))];
}

export function lilies(chance: Chance, colour: string): Motif {
  const pads = [-1, 1].flatMap((side) => {
    const pad = `M${side * 9} ${side * 5 + jitter(chance, 3)}l7 4a10 6.5 0 1 1 3 -4Z`;
    return [wash(pad, colour), line(pad, 1, faded(INK, 0.65))];
  });
  return chance() < 0.4 ? [...pads, wash('M-9 -4l-6 -7l4 1l2 -5l2 5l4 -1Z', '#fbeee6')] : pads;
}

export function floe(chance: Chance, colour: string): Motif {
  const corners = Array.from({ length: 6 }, (_, corner) =>
    polar((corner + jitter(chance, 0.3)) / 6, 13 + chance() * 8),
  );
  const slab = (drop: number): Path2D => polygon(corners.map(({ x, y }) => ({ x, y: y * 0.6 + drop })));
  return [
    wash(slab(4), mix(colour, '#4d7d9c', 0.6)),
    wash(slab(0), colour),
    line(slab(0), 1.1, faded('#33506a', 0.8)),
  ];
}

export function ship(chance: Chance, colour: string): Motif {
  const hull = 'M-17 4L-10 5L-9 8H9L11 4L18 3Q15 14 9 15H-10Q-15 12 -17 4Z';
  const sails = 'M-9 -14H5Q10 -5 5 4H-9Q-4 -5 -9 -14ZM8 -12Q15 -6 19 1L9 2Q11 -5 8 -12Z';
  return [
    line('M-2 8V-21M-2 -18L-16 4M-2 -18L22 1L17 4', 1),
    wash(hull, '#7a4f2c'),
    line(`${hull}M-13 10.5H14`, 1.3),
    wash(sails, colour),
    wash('M-4 -14H0Q5 -5 0 4H-4Q1 -5 -4 -14Z', faded(RED_INK, 0.8)),
    line(sails, 1.3),
    wash(`M-2 -21l9 ${1 + jitter(chance, 1)}l-9 2.5Z`, RED_INK),
    line('M-21 16q4 0 6 -2q3 3 7 2q4 0 7 -2q3 3 7 2q4 0 7 -2q3 2 7 2', 1.4, '#f2f3e2'),
  ];
}

export function serpent(chance: Chance, colour: string): Motif {
  const hump = -4 + jitter(chance, 2);
  const body = `M-15 9Q-11 0 -14 -5L-22 -4L-21 -8L-15 -12L-13 -16L-11 -11Q-4 -4 -9 9ZM-5 9C-5 ${hump - 3} 10 ${hump - 3} 10 9H5.5C5.5 1 -0.5 1 -0.5 9ZM13 9Q14 1 22 -4Q18 3 17 9Z`;
  return [
    wash(body, colour),
    line(body, 1.4),
    line('M-16 -9h0.1', 2.4),
    line('M-19 11h12M-3 11h14M13 11h8', 1.3, '#f2f3e2'),
  ];
}
