// Water, lava and the air above them.
import { box, mix, oval, polygon, polyline, rounded } from '../../../board/art/brush';
import { type Chance, jitter } from '../../../board/art/noise';
import { CENTRE, DARK, lump, type Pen } from '../../../board/art/pen';
import { polar } from '../../../board/geometry';
import { CELL_SIZE } from '../../../board/scene';
import { HALF, middleOfSquare, regionOf } from './squares';

export type Liquid = 'water' | 'lava';

const LIQUID_COLOURS: Record<Liquid, string> = { water: '#1c6f9e', lava: '#e8480f' };
const FOAM = '#d5f3ff';

/** About (0, 0). Water has waves, and lava has plates of crust. */
export function paintSurface(pen: Pen, chance: Chance, liquid: Liquid): void {
  if (liquid === 'water') {
    pen.glow(CENTRE, 4, 58, '#4fc3e0', 0.45);
    for (const y of [-23, 0, 23]) {
      const x = (y === 0 ? -19 : -29) + jitter(chance, 5);
      pen.line(new Path2D(`M${x} ${y}q6-7 12 0t12 0t12 0t12 0`), '#c4efffb8', 2.8);
    }
    return;
  }
  for (let vent = 0; vent < 3; vent++)
    pen.glow({ x: jitter(chance, 26), y: jitter(chance, 26) }, 4, 46, '#ffd52e', 0.8);
  for (const x of [-27, 0, 27]) {
    for (const y of [-27, 0, 27]) {
      const centre = { x: x + jitter(chance, 6), y: y + jitter(chance, 6) };
      const luck = chance();
      if (luck < 0.55)
        pen.solid(rounded(lump(chance, centre, 7 + luck * 16, 6), 0.25), '#7a1c08', 2, '#d63d0c');
      else if (luck < 0.8) pen.line(oval(centre.x, centre.y, luck * 6), '#fff2b0', 1.8);
    }
  }
}

export function paintPool(pen: Pen, chance: Chance, squares: readonly number[], liquid: Liquid): void {
  const pool = regionOf(squares, 5, 13);
  if (liquid === 'lava')
    for (const square of squares) pen.glow(middleOfSquare(square), 40, 105, '#ff7a1e', 0.42);
  pen.solid(pool, LIQUID_COLOURS[liquid], 3.5, liquid === 'lava' ? '#3a0f06' : '#0b2637');
  pen.within(pool, () => {
    for (const square of squares) {
      pen.at(middleOfSquare(square), 0, () => {
        paintSurface(pen, chance, liquid);
        pen.line(box(-HALF, -HALF, CELL_SIZE, CELL_SIZE), '#140e0b30', 1.2);
      });
    }
  });
}

/** What a tap has spilt on one square, about (0, 0). */
export function paintSpill(pen: Pen, chance: Chance, liquid: Liquid): void {
  const corners = Array.from({ length: 16 }, (_, corner) =>
    polar(corner / 16, [50, 40, 66, 40][corner % 4] + jitter(chance, 3)),
  );
  const puddle = rounded(corners);
  pen.solid(puddle, LIQUID_COLOURS[liquid], 2.5, liquid === 'water' ? FOAM : '#ffd75e');
  pen.within(puddle, () => paintSurface(pen, chance, liquid));
}

/** The bed of a pool that has been drained. */
export function paintDryBed(pen: Pen, chance: Chance, squares: readonly number[], liquid: Liquid): void {
  const colour = liquid === 'water' ? '#9a9273' : '#6f5f5a';
  pen.solid(regionOf(squares, 5, 13), mix(colour, DARK, 0.4), 2, mix(LIQUID_COLOURS[liquid], DARK, 0.3));
  for (const square of squares) {
    pen.at(middleOfSquare(square), 0, () => {
      for (const x of [-28, 0, 28])
        for (const y of [-28, 0, 28]) pen.solid(polygon(lump(chance, { x, y }, 14.5, 6)), colour);
    });
  }
}

/** About (0, 0), falling to the east. */
export function paintWaterfall(pen: Pen, chance: Chance): void {
  const chute = box(-46, -43, 92, 86, 8);
  pen.solid(chute, '#58b4d6', 3, '#0b2637');
  pen.within(chute, () => {
    pen.wash(box(-46, -43, 20, 86), LIQUID_COLOURS.water);
    for (let y = -35; y <= 35; y += 10) {
      const streak = polyline([
        { x: -30 + jitter(chance, 8), y },
        { x: 30, y },
      ]);
      pen.line(streak, '#ffffffd8', 3.6);
    }
    const foam = new Path2D();
    for (let y = -39; y <= 39; y += 13) foam.addPath(oval(36 + jitter(chance, 4), y, 12));
    pen.solid(foam, '#f4fcff', 1.5, '#7cc6e2');
  });
}

/** Thin enough for the terrain to show, with a billowing rim and curls so that it is never taken for a tint. */
export function paintMist(pen: Pen, chance: Chance, squares: readonly number[], isSteam = false): void {
  const colour = isSteam ? '#fff1e6' : '#eef0fb';
  const cloud = regionOf(squares, 14, 10);
  for (const square of squares) {
    const { x, y } = middleOfSquare(square);
    for (let puff = 0; puff < 8; puff++) {
      const reach = polar(puff / 8, puff % 2 ? 41 : 32);
      cloud.addPath(oval(x + reach.x, y + reach.y, 18 + jitter(chance, 2.5)));
    }
  }
  pen.wash(cloud, `${colour}78`);
  for (const square of squares) {
    pen.at(middleOfSquare(square), 0, () => {
      for (const turn of [0.125, 0.375, 0.625, 0.875]) {
        pen.glow(polar(turn, 40), 2, 30, colour, 0.55);
        pen.at(polar(turn, 41), 4 * turn + 1, () => {
          const curl = new Path2D('M-20 5C-10-9 14-11 14 0C14 8 2 8 3 1');
          pen.shade(curl, '#4d527048', 5.5);
          pen.line(curl, '#ffffff', 2.8);
        });
      }
    });
  }
}
