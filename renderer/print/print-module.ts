import type { Component } from 'svelte';
import type { Episode } from '../../engine/core/ruleset';
import type { Face, Printing } from '../../engine/print/components';
import type { PrintSettings } from '../../engine/print/job';
import type { BoardPainting } from './boards/board-painting';
import type { BookletArt } from './booklet/booklet-art';

export interface DesignProps<Content> {
  face: Face<Content>;
  /** In points. The design fills its parent, which is the face and this much more on every side. */
  bleed: number;
  ink: PrintSettings['ink'];
}

/**
 * Draws one kind of face. While it is still loading or painting, one of its elements has `data-busy="true"`.
 * If its text does not fit at a legible size, one has `data-overflow="true"`, and the export stops.
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each design knows its own content
export type Design = Component<DesignProps<any>>;

/** All that the printer needs from one game. */
export interface PrintModule<Content extends Episode = Episode> {
  printing: Printing<Content>;
  designs: Record<string, Design>;
  /** For a game whose inventory has any. */
  boards?: BoardPainting;
  booklet: BookletArt<Content>;
}
