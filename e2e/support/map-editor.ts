// The map editor, as an author works it. Cells go by their names, such as c4.
import type { Locator, Page } from '@playwright/test';
import { cellNamed, type Grid } from '../../engine/core/grid';
import { centreOf } from '../../renderer/board/layout';
import type { Point } from '../../renderer/board/scene';
import { expect } from '../app';
import type { Author } from './editor';

/** A cell, or the place amid several: ['a1', 'b1'] is the edge between those two. */
export type Place = string | string[];

export class MapEditor {
  readonly page: Page;
  readonly canvas: Locator;
  readonly pointed: Locator;
  readonly summary: Locator;

  constructor(readonly author: Author) {
    this.page = author.page;
    this.canvas = this.page.getByTestId('canvas');
    this.pointed = this.page.getByTestId('pointed-cell');
    this.summary = this.page.getByTestId('overlay-summary');
  }

  static async open(author: Author, map?: string): Promise<MapEditor> {
    await author.open('Maps', map);
    const editor = new MapEditor(author);
    await editor.painted();
    return editor;
  }

  painted(): Promise<void> {
    return expect(this.canvas).toHaveAttribute('data-painting', 'false', { timeout: 30_000 });
  }

  take(tool: string): Promise<void> {
    return this.page
      .getByRole('group', { name: 'Tools' })
      .getByRole('button', { name: tool, exact: true })
      .click();
  }

  choose(swatch: string): Promise<void> {
    return this.page.getByRole('radio', { name: swatch, exact: true }).click();
  }

  /** Where places are in the page, as the view is now. */
  async pointsOf(places: Place[]): Promise<Point[]> {
    const { left, top, scale, kind } = await this.canvas.evaluate((canvas) => {
      const { x, y } = canvas.getBoundingClientRect();
      const { originX, originY, scale, grid } = canvas.dataset;
      return { left: x + Number(originX), top: y + Number(originY), scale: Number(scale), kind: grid };
    });
    const grid = { kind, width: 128, height: 128 } as Grid;
    return places.map((place) => {
      const centres = [place].flat().map((name) => centreOf(grid, cellNamed(grid, name)));
      const mean = (axis: 'x' | 'y') =>
        centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
      return { x: left + mean('x') * scale, y: top + mean('y') * scale };
    });
  }

  async point(place: Place): Promise<void> {
    const [{ x, y }] = await this.pointsOf([place]);
    await this.page.mouse.move(x, y);
  }

  /** Presses on the first place and passes the others, without letting go. */
  async hold(places: Place[], button: 'left' | 'right' | 'middle' = 'left'): Promise<void> {
    const [first, ...rest] = await this.pointsOf(places);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down({ button });
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
  }

  /** With one place, this is a click. */
  async drag(...places: Place[]): Promise<void> {
    await this.hold(places);
    await this.page.mouse.up();
  }

  async rightDrag(...places: Place[]): Promise<void> {
    await this.hold(places, 'right');
    await this.page.mouse.up({ button: 'right' });
  }

  /** Chooses from the palette, and drags the painting tool that was last in hand. */
  async paint(swatch: string, ...places: Place[]): Promise<void> {
    await this.choose(swatch);
    await this.drag(...places);
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Makes a blank map playable: a road along its second row. */
  async drawRoad(): Promise<void> {
    await this.paint('Tile', 'b2', 'k2');
    const landmarks = {
      Entry: 'b2',
      Target: 'k2',
      'Easy spawn tile': 'g2',
      'Medium spawn tile': 'h2',
      'Hard spawn tile': 'i2',
    };
    for (const [swatch, cell] of Object.entries(landmarks)) await this.paint(swatch, cell);
  }
}
