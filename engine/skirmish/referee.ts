// Changes outside the rules.
import { type Change, makeChange } from '../core/refereeing';
import type { Play } from './rules/play';

const CHANGES: Record<string, Change<Play>> = {};

export function referee(play: Play, written: string): string | null {
  return makeChange(CHANGES, play, written);
}
