// Place names, which the maps of any game can have.
import { cellName, type Grid, NO_CELL } from '../../core/grid';
import { count } from '../../core/words';
import type { Placement, Role } from './map-import';

/** How many of something were left out, and why. */
export type Loss = [amount: number, noun: string, why: string];

const LONGEST_LABEL = 200;

export const LABEL: Role = {
  id: 'label',
  label: 'Label',
  names: ['labels', 'place', 'place name'],
  forms: ['text', 'object'],
};

export function labelsAmong(
  grid: Grid,
  placements: readonly Placement[],
): { kept: { at: string; text: string }[]; loss: Loss } {
  const placed = placements.filter(({ role }) => role === LABEL);
  const kept = placed.flatMap(({ cells, text }) => {
    const cell = cells[cells.length >> 1];
    const words = text
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, LONGEST_LABEL);
    return words && cell !== NO_CELL ? { at: cellName(grid, cell), text: words } : [];
  });
  return { kept, loss: [placed.length - kept.length, 'label', 'without a text, or outside the map'] };
}

export function lossesText(losses: readonly Loss[]): string[] {
  return losses.flatMap(([amount, noun, why]) =>
    amount > 0 ? `Left out: ${count(amount, noun)} ${why}.` : [],
  );
}
