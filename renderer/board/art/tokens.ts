// Pieces and markers, drawn about (0, 0) and lit from the top left.
import { fillEmblem } from '../../ui/emblems';
import { FULL_TURN, polar } from '../geometry';
import type { Marker, Piece } from '../scene';
import { blend, box, drawAt, fill, halo, mix, oval, polygon, stroke, type Context } from './brush';
import { boldFont, drawTag, fillCentred, IVORY, SOOT } from './lettering';

/** How far from its middle a piece at rest is drawn, with its glow, and a marker. */
export const PIECE_REACH = 88;
export const MARKER_REACH = 40;

const RADIUS = 41;
const THICKNESS = 6;
const GAUGE_RADIUS = 32.5;
/** Beyond this many points of health, single segments would blur together. */
const MOST_SEGMENTS = 14;
const TAG_PLACE = { x: -30, y: 31 };
const SIGN_PLACE = { x: -31, y: 30 };
const LOAD_PLACES = [
  { x: 30, y: 29 },
  { x: 33, y: -20 },
  { x: -30, y: -28 },
];
const LOAD_SCALE = 0.56;

const POINTERS = {
  outside: `M${RADIUS - 10} -27L${RADIUS + 21} 0L${RADIUS - 10} 27Z`,
  onRim: `M${RADIUS - 15} -16L${RADIUS + 3} 0L${RADIUS - 15} 16Z`,
};

const SPIKES = 12;
const SIZES = { normal: 1.08, small: 0.88 };

const BRASS = { rim: ['#fff0bd', '#dcb05a', '#8c6222'], side: '#5d3d14', gauge: '#8fe37a' };
const METALS = {
  round: BRASS,
  square: BRASS,
  spiked: { rim: ['#c9c4cb', '#5e5862', '#221e25'], side: '#141015', gauge: '#ff7058' },
};
const GLOWS = { active: '#ffc933', choosable: '#2fd0ff', target: '#ff2a1c' };

type Look = NonNullable<Piece['load']>[number];

/** A disc, or for a square piece a tile of about the same weight. */
function plateOf(shape: Piece['shape'], radius: number): Path2D {
  const half = radius * 0.92;
  return shape === 'square' ? box(-half, -half, 2 * half, 2 * half, half / 4) : oval(0, 0, radius);
}

function outlineOf(shape: Piece['shape']): Path2D {
  if (shape !== 'spiked') return plateOf(shape, RADIUS);
  const radii = [RADIUS + 6, RADIUS - 3, RADIUS - 3];
  const turns = [0, 0.38, 0.62];
  return polygon(
    Array.from({ length: SPIKES * 3 }, (_, index) =>
      polar((Math.floor(index / 3) + turns[index % 3]) / SPIKES, radii[index % 3]),
    ),
  );
}

/** `lift` is how far above the board the piece is held. Its shadow stays below. */
export function drawPiece(context: Context, piece: Piece, lift: number): void {
  context.scale(SIZES[piece.size], SIZES[piece.size]);
  context.lineJoin = 'round';
  const { glow, facing, isHemmedIn } = piece;
  if (glow) drawAt(context, { x: 0, y: -lift }, () => drawGlow(context, glow));
  halo(context, { x: 3, y: 7 }, RADIUS - 8, RADIUS + 15, SOOT, 0.75 / (1 + lift / 40));
  drawAt(context, { x: 0, y: -lift - THICKNESS / 2 }, () => {
    context.scale(1 + lift / 300, 1 + lift / 300);
    if (facing !== undefined && !isHemmedIn) drawPointer(context, facing, POINTERS.outside);
    drawRim(context, piece);
    drawFace(context, piece, piece.health ? GAUGE_RADIUS - 3.2 : GAUGE_RADIUS + 1);
    if (piece.spent) fill(context, plateOf(piece.shape, GAUGE_RADIUS), '#1a120c78');
    if (piece.health) drawGauge(context, piece.health, METALS[piece.shape].gauge);
    if (facing !== undefined && isHemmedIn) drawPointer(context, facing, POINTERS.onRim);
    if (piece.sign) drawSign(context, piece.sign, piece.rim ?? IVORY);
    piece.load?.forEach((held, index) => drawHeld(context, held, index));
    if (piece.badge) drawBadge(context, piece.badge, piece.pose === 'fallen');
    piece.statuses?.forEach((status, index, { length }) =>
      drawStatus(context, status, statusPlace(index, length)),
    );
    const tagPlace = { ...TAG_PLACE, x: piece.sign ? -TAG_PLACE.x : TAG_PLACE.x };
    if (piece.tag)
      drawTag(context, tagPlace, { text: piece.tag, colour: SOOT, edge: IVORY, magnification: 1 });
  });
}

function drawGlow(context: Context, glow: keyof typeof GLOWS): void {
  const ring = oval(0, 0, RADIUS + 9);
  halo(context, { x: 0, y: 0 }, RADIUS + 6, RADIUS + 38, GLOWS[glow], 1);
  stroke(context, ring, mix(GLOWS[glow], SOOT, 0.55), 8);
  stroke(context, ring, mix(GLOWS[glow], '#ffffff', 0.6), 4.5, glow === 'choosable' ? [12, 7.6] : undefined);
}

function drawPointer(context: Context, facing: number, outline: string): void {
  drawAt(context, { x: 0, y: THICKNESS / 2 }, () => {
    context.rotate((facing * FULL_TURN) / 4);
    const point = new Path2D(outline);
    stroke(context, point, SOOT, 7);
    fill(context, point, IVORY);
  });
}

/** As a share of a turn. One or two go in the corners, where they leave every facing's pointer in sight. */
function statusPlace(index: number, count: number): number {
  return count <= 2 ? 0.875 - index / 4 : 0.75 + 0.15 * ((count - 1) / 2 - index);
}

function drawStatus(context: Context, status: NonNullable<Piece['statuses']>[number], place: number): void {
  const { emblem, colour, count = 1 } = status;
  drawAt(context, polar(place, RADIUS + 1), () => {
    fill(context, oval(0, 0, 20), colour);
    stroke(context, oval(0, 0, 20), SOOT, 3);
    context.fillStyle = SOOT;
    fillEmblem(context, emblem, 0, 0, 31);
    if (count < 2) return;
    context.font = boldFont(34);
    [context.fillStyle, context.strokeStyle] = [IVORY, SOOT];
    fillCentred(context, String(count), { x: 15, y: 12 }, 8);
  });
}

function drawSign(context: Context, outline: string, colour: string): void {
  drawAt(context, SIGN_PLACE, () => {
    fill(context, oval(0, 0, 16), SOOT);
    context.scale(1.3, 1.3);
    fill(context, new Path2D(outline), colour);
  });
}

function drawHeld(context: Context, held: Look, index: number): void {
  drawAt(context, LOAD_PLACES[index % LOAD_PLACES.length], () => {
    context.scale(LOAD_SCALE, LOAD_SCALE);
    drawRim(context, held);
    drawFace(context, held, GAUGE_RADIUS + 1);
  });
}

function metalOf({ shape, rim }: Look): { rim: string[]; side: string } {
  if (!rim) return METALS[shape];
  return { rim: [mix(rim, '#ffffff', 0.5), rim, mix(rim, SOOT, 0.35)], side: mix(rim, SOOT, 0.65) };
}

function drawRim(context: Context, look: Look): void {
  const { shape } = look;
  const { rim, side } = metalOf(look);
  const outline = outlineOf(shape);
  drawAt(context, { x: 0, y: THICKNESS }, () => {
    stroke(context, outline, SOOT, 3);
    fill(context, outline, side);
  });
  stroke(context, outline, SOOT, 3);
  fill(context, outline, blend(context.createLinearGradient(-24, -RADIUS, 24, RADIUS), ...rim));
  // The same shades reversed read as a slope down into the face.
  const slope = blend(context.createLinearGradient(24, RADIUS, -24, -RADIUS), ...rim);
  fill(context, plateOf(shape, GAUGE_RADIUS + 4.5), slope);
  fill(context, plateOf(shape, GAUGE_RADIUS + 3.2), SOOT);
}

function drawFace(context: Context, { shape, emblem, pose, colour: own }: Look, radius: number): void {
  const colour = pose ? mix(own, pose === 'fallen' ? '#4a4442' : SOOT, 0.72) : own;
  const enamel = context.createRadialGradient(-9, -13, 2, -3, -4, radius * 1.25);
  fill(
    context,
    plateOf(shape, radius),
    blend(enamel, mix(colour, '#ffffff', 0.22), colour, mix(colour, SOOT, 0.5)),
  );
  drawAt(context, { x: 0, y: 0 }, () => {
    if (pose === 'fallen') context.rotate(-FULL_TURN / 4);
    if (pose) context.globalAlpha *= 0.8;
    drawRelief(context, emblem, radius * 1.68, colour);
  });
  if (pose === 'veiled') stroke(context, plateOf(shape, RADIUS - 2), SOOT, 7, [7, 9]);
}

function drawRelief(context: Context, emblem: string, size: number, ground: string): void {
  context.fillStyle = mix(ground, SOOT, 0.7);
  fillEmblem(context, emblem, 0.8, 1.8, size);
  context.fillStyle = IVORY;
  fillEmblem(context, emblem, 0, 0, size);
}

function drawGauge(context: Context, { now, most }: { now: number; most: number }, colour: string): void {
  const arc = (from: number, to: number, paint: string): void => {
    const path = new Path2D();
    path.arc(0, 0, GAUGE_RADIUS, (from - 0.25) * FULL_TURN, (to - 0.25) * FULL_TURN);
    stroke(context, path, paint, 4.6);
  };
  const spent = '#43372f';
  if (most > MOST_SEGMENTS) {
    arc(0, 1, spent);
    arc(0, Math.max(0, now) / most, colour);
    return;
  }
  const gap = most > 1 ? 0.009 : 0;
  for (let point = 0; point < most; point++) {
    arc(point / most + gap, (point + 1) / most - gap, point < now ? colour : spent);
  }
}

function drawBadge(context: Context, emblem: string, isGrave: boolean): void {
  const plate = oval(30, -29, 17);
  fill(context, plate, isGrave ? '#d92b1f' : '#ffe08a');
  stroke(context, plate, SOOT, 2.5);
  context.fillStyle = isGrave ? IVORY : SOOT;
  fillEmblem(context, emblem, 30, -29, 26);
}

/** A square of printed card, so that it is never taken for a piece. */
export function drawMarker(context: Context, { colour, emblem }: Marker): void {
  const face = box(-31, -33, 62, 62, 11);
  const card = box(-31, -33, 62, 66, 11);
  fill(context, box(-31, -29, 66, 67, 14), '#1a120c44');
  stroke(context, card, SOOT, 3);
  fill(context, card, mix(colour, SOOT, 0.55));
  const print = context.createLinearGradient(-12, -33, 12, 29);
  fill(context, face, blend(print, mix(colour, '#ffffff', 0.18), colour, mix(colour, SOOT, 0.22)));
  stroke(context, box(-27.5, -29.5, 55, 55, 8), '#fff6df77', 1.4);
  drawAt(context, { x: 0, y: -2 }, () => drawRelief(context, emblem, 46, colour));
}
