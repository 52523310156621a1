import type { Pen } from '../canvas/pen';

/** The cells that an edit has changed, and that the terrain, which takes a few frames, still shows as they were. */
export class Unpainted {
  private rows?: readonly string[];
  private readonly waiting = new Map<number, string>();

  /** Takes each version of a map's rows. */
  follow(rows: readonly string[]): void {
    const before = this.rows;
    const width = rows[0].length;
    this.rows = rows;
    if (before?.length !== rows.length || before[0].length !== width) return this.waiting.clear();
    rows.forEach((row, index) => {
      if (row === before[index]) return;
      for (let column = 0; column < width; column++) {
        if (row[column] !== before[index][column]) this.waiting.set(index * width + column, row[column]);
      }
    });
  }

  /** By their new sign. `isFrozen` says that the terrain has not been given the edit yet. */
  bySign(pen: Pen, isFrozen = false): Map<string, number[]> {
    const { waiting } = this;
    if (!isFrozen)
      for (const cell of waiting.keys()) if (!pen.sees(cell) || pen.isPainted(cell)) waiting.delete(cell);
    return Map.groupBy(waiting.keys(), (cell) => waiting.get(cell)!);
  }
}
