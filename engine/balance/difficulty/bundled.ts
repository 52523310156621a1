// The figures of the bundled episodes, which `npm run measure` writes.
import type { Measurement } from './grades';
import figures from './measured.json' with { type: 'json' };

export type BundledFigure = Measurement & {
  episode: string;
  scenario: string;
  /** Of the content that was played. */
  fingerprint: string;
  /** Of how the first games went, which changes with the rules and the bot. */
  opening: string;
};

/** An episode's scenarios are in their order. */
export const BUNDLED_FIGURES: readonly BundledFigure[] = figures;

/** An episode is marked as its first scenario is. */
export function bundledFigureOf(episodeId: string): BundledFigure | undefined {
  return BUNDLED_FIGURES.find(({ episode }) => episode === episodeId);
}
