// The board's canvas, worked with the pointer and read by its pixels. Tiles go by name, as in "c2".
import type { Locator } from '@playwright/test';
import { cellName, cellNamed, type Grid } from '../../engine/core/grid';
import { cellUnder, centreOf } from '../../renderer/board/layout';
import { CELL_SIZE, type Point } from '../../renderer/board/scene';
import type { App } from '../app';
import { type Colour, middleOf, pixelsOf } from './pixels';

const LIGHT: Colour = (red, green, blue) => red < 150 && green > 170 && blue > 225;
const ROUTE: Colour = (red, green, blue) => red < 40 && green > 50 && green < 90 && blue > 95 && blue < 130;
const PIECES = {
  /** The sketches give her a magenta that nothing else has. */
  ann: (red, green, blue) => red > 110 && blue > 110 && green < 0.45 * Math.min(red, blue),
  /** The health gauge of the only enemy. */
  enemy: (red, green, blue) => red > 245 && Math.abs(green - 112) < 10 && Math.abs(blue - 88) < 10,
} satisfies Record<string, Colour>;

export class Chart {
  readonly root: Locator;

  constructor(
    private readonly app: App,
    private readonly grid: Grid,
  ) {
    this.root = app.page.getByTestId('board');
  }

  /** Where the grid's corner is on the page, and how large the board is drawn. */
  camera(): Promise<Point & { scale: number }> {
    return this.root.evaluate((board: HTMLElement) => {
      const { left, top } = board.getBoundingClientRect();
      const { originX, originY, scale } = board.dataset;
      return { x: left + Number(originX), y: top + Number(originY), scale: Number(scale) };
    });
  }

  async pointOf(tile: string): Promise<Point> {
    await this.root.and(this.app.page.locator('[data-scale]')).waitFor();
    const { x, y, scale } = await this.camera();
    const centre = centreOf(this.grid, cellNamed(this.grid, tile));
    return { x: x + centre.x * scale, y: y + centre.y * scale };
  }

  async pointAt(tile: string): Promise<void> {
    const { x, y } = await this.pointOf(tile);
    await this.app.page.mouse.move(x, y);
  }

  async click(tile: string): Promise<void> {
    const { x, y } = await this.pointOf(tile);
    await this.app.page.mouse.click(x, y);
  }

  /** Presses on one tile and moves to another, with the button still held. */
  async carry(from: string, to: string): Promise<void> {
    const { x, y } = await this.pointOf(to);
    await this.pointAt(from);
    await this.app.page.mouse.down();
    await this.app.page.mouse.move(x, y, { steps: 3 });
  }

  async drag(from: string, to: string): Promise<void> {
    await this.carry(from, to);
    await this.app.page.mouse.up();
  }

  /** Those of the tiles that are lit in full as plain destinations. */
  litAmong(tiles: string[]): Promise<string[]> {
    // The top edge, since a faint light has a bright label in its lower corner.
    return this.showing(LIGHT, tiles, -0.43);
  }

  routeAmong(tiles: string[]): Promise<string[]> {
    return this.showing(ROUTE, tiles, 0);
  }

  /** Not a number while the piece is not in sight. */
  async piecePoint(piece: keyof typeof PIECES): Promise<Point> {
    return middleOf(await pixelsOf(this.app, PIECES[piece], (await this.root.boundingBox())!));
  }

  /** The tile on which a piece is drawn. */
  async tileOf(piece: keyof typeof PIECES): Promise<string | null> {
    const [point, { x, y, scale }] = await Promise.all([this.piecePoint(piece), this.camera()]);
    const cell = cellUnder(this.grid, { x: (point.x - x) / scale, y: (point.y - y) / scale });
    return cell >= 0 ? cellName(this.grid, cell) : null;
  }

  /** The tiles with a colour near a spot, which is so many tiles below their centre. */
  private async showing(colour: Colour, tiles: string[], below: number): Promise<string[]> {
    const pixels = await pixelsOf(this.app, colour, (await this.root.boundingBox())!);
    const size = CELL_SIZE * (await this.camera()).scale;
    const centres = await Promise.all(tiles.map((tile) => this.pointOf(tile)));
    return tiles.filter((_, index) => {
      const { x, y } = centres[index];
      return pixels.some((pixel) => Math.hypot(pixel.x - x, pixel.y - y - below * size) < size / 8);
    });
  }
}
