// What a leaflet is written in: a rulebook's blocks, and a few that only paper has.
import { type Block, paragraph } from '../../core/rulebook';
import type { Face } from '../components';

export interface TableColumn {
  title: string;
  /** Its width, against the other columns'. */
  share: number;
  isNumber?: boolean;
}

export type LeafletBlock =
  | Block
  | { kind: 'subheading'; text: string }
  /** An author's text. A blank line starts a paragraph. */
  | { kind: 'story'; text: string }
  /** The face is given the width of its column, and keeps its proportions. */
  | { kind: 'figure'; face: Face }
  /** A form is ruled, with room to write in. */
  | { kind: 'table'; columns: TableColumn[]; rows: string[][]; isForm?: boolean }
  /** Numbered boxes, for a marker or a pencil. */
  | { kind: 'track'; length: number };

export interface Section {
  title?: string;
  blocks: LeafletBlock[];
  /** It runs across both columns. */
  isWide?: boolean;
  startsPage?: boolean;
}

export const LONGEST_TRACK = 100;
/** The boxes of a longer track are smaller than a marker. */
export const LONGEST_ROOMY = 40;

export function roundTrack(limit: number): Section {
  const track: LeafletBlock = { kind: 'track', length: Math.min(limit, LONGEST_TRACK) };
  const note = paragraph(`Start the track again after ${LONGEST_TRACK}, until ${limit} rounds are over.`);
  const title = limit > LONGEST_ROOMY ? 'Rounds: tick them off in pencil' : 'Rounds';
  return { title, isWide: true, blocks: limit > LONGEST_TRACK ? [note, track] : [track] };
}
