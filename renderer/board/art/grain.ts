import type { Context } from './brush';
import { hashAt, noise } from './noise';

const TILE_SIZE = 256;

/** From -1 (darkest) to 1 (lightest). Each repeats without a seam. */
const TEXTURES = {
  tooth: (x: number, y: number): number =>
    hashAt(1, x, y) - 0.5 + (noise(2, x / 4, y / 2, TILE_SIZE / 4) - 0.5) * 0.8,
  mottle: (x: number, y: number): number =>
    [64, 32, 16, 8, 4].reduce(
      (sum, size) => sum + (noise(size, x / size, y / size, TILE_SIZE / size) - 0.5) * (size / 64) ** 0.5,
      0,
    ),
};

export type Texture = keyof typeof TEXTURES;

const tiles: Partial<Record<Texture, HTMLCanvasElement>> = {};

function tileOf(texture: Texture): HTMLCanvasElement {
  const tile = document.createElement('canvas');
  tile.width = tile.height = TILE_SIZE;
  const image = new ImageData(TILE_SIZE, TILE_SIZE);
  for (let index = 0; index < TILE_SIZE ** 2; index++) {
    const tone = TEXTURES[texture](index % TILE_SIZE, Math.floor(index / TILE_SIZE));
    image.data.set(tone > 0 ? [255, 248, 225, tone * 255] : [92, 58, 22, -tone * 255], index * 4);
  }
  tile.getContext('2d', { willReadFrequently: true })!.putImageData(image, 0, 0);
  return tile;
}

/** Lays the unevenness of paper over a shape. `coarseness` is the size of one speck. */
export function fillGrain(
  context: Context,
  shape: Path2D,
  texture: Texture,
  coarseness: number,
  strength: number,
): void {
  const pattern = context.createPattern((tiles[texture] ??= tileOf(texture)), 'repeat')!;
  pattern.setTransform(new DOMMatrix().scale(coarseness));
  context.save();
  context.globalAlpha = strength;
  context.fillStyle = pattern;
  context.fill(shape);
  context.restore();
}
