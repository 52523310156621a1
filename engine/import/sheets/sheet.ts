import { LIMITS } from '../../core/limits';

export interface Row {
  /** As a spreadsheet shows it, from 1. */
  number: number;
  cells: string[];
}

/** A table of text, from whichever kind of file. Empty rows are left out. */
export interface Sheet {
  /** That of its tab. A CSV file has none. */
  name?: string;
  rows: Row[];
}

export const MOST_COLUMNS = 1000;
export const TOO_MANY_ROWS = `The sheet has more rows than the limit of ${LIMITS.cards.toLocaleString('en')} cards.`;

export const isBlank = (cell: string | undefined): boolean => !cell?.trim();

/** A for 0, AA for 26. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

/** Thrown by what reads one cell, which does not know where that cell is. */
export class BadCell extends Error {}
