import { scenariosOf } from '../../../engine/expedition/content/scenarios';
import type { UnitKind } from '../../../engine/expedition/content/unit-cards';
import type { Mode, Table } from '../../../engine/expedition/table';

export const MODE_NAMES: Record<Mode, string> = { solo: 'Solo', coop: 'Co-op', versus: 'Versus' };

export const KIND_NAMES: Record<UnitKind, string> = {
  champion: 'Champion',
  easy: 'Easy opponent',
  medium: 'Medium opponent',
  hard: 'Hard opponent',
  minion: 'Minion',
};

const PLACES: Record<string, string> = { outpost: 'At the outpost', safe: 'Safe', out: 'Out' };

export function placeText(at: string): string {
  return PLACES[at] ?? `On ${at}`;
}

/** "Solo", "Match, game 2 of 2" or "Chapter 1 of 3". */
export function occasionOf({ mode, choices: { series }, episode, scenario }: Table): string {
  if (!series) return MODE_NAMES[mode];
  if (series.kind === 'match') return `Match, game ${series.earlier.length + 1} of 2`;
  const chapters = scenariosOf(episode).map(({ id }) => id);
  return `Chapter ${chapters.indexOf(scenario.id) + 1} of ${chapters.length}`;
}

/** A panel has room for about so many letters of a name in one line. */
export const isLongName = (name: string): boolean => name.length > 14;
