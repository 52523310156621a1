import type { Episode } from '../../../engine/core/ruleset';
import type { Imprint } from '../../../engine/print/booklet/cover';

/** A glossary may name one of these in place of an emblem, and so show just what the game's cards show. */
export type Symbols = Record<string, { emblem: string; colour?: string }>;

/** What the booklet needs from a game, beside its leaflets. */
export interface BookletArt<Content extends Episode = Episode> {
  imprint: Imprint<Content>;
  /** For a game whose imprint names the design `painted-cover`, with the seed as its content. */
  paintCover?(context: CanvasRenderingContext2D, width: number, height: number, seed: string): void;
  symbols: Symbols;
}
