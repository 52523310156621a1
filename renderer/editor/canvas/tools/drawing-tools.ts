import type { Easel } from '../easel.svelte';
import type { Selection } from '../selection.svelte';
import type { Tool } from '../tool';
import { brush } from './brush';
import { eraser } from './eraser';
import { fill } from './fill';
import { HAND } from './hand';
import { line } from './line';
import { picker } from './picker';
import { rectangle } from './rectangle';
import { select } from './select';

/** The tools that any map has. */
export function drawingTools<Content, Clip>(
  easel: Easel<Content>,
  selection: Selection<Content, Clip>,
): Tool[] {
  return [
    ...[brush, line, rectangle, fill, eraser, picker].map((tool) => tool(easel)),
    select(easel, selection),
    HAND,
  ];
}
